# How the project's sources are compiled: warnings, units, optimisation and precompiled headers.

# Most of a fresh build is optimisation, so a release build has -O3 only for the vector kernels.
# GCC's -O2 also goes without the passes below, which cost a seventh of its time and changed no
# benchmark beyond its noise. The cold code gets -O1.
set(BISHOPS_IDLE_PASSES schedule-insns2 thread-jumps ipa-icf ipa-sra partial-inlining gcse)
set(BISHOPS_COLD_CODE
    "^src/(cli|formats/(explain|families|figure|models|page|terminal)|solvers/(judge|puzzle|sequence|strips|table))/")

# A unit is a folder. Each unit instantiates the same templates again, so a build that has no cache
# to fall back on joins the folders that match one of these patterns; the first match counts. The
# longest units come first, so that the cores end together. The very first must need no precompiled
# header, or Make puts it off to the end.
set(BISHOPS_JOINED_FOLDERS
  "^src/(formats/(explain|families|figure|models|page|terminal)|solvers/(judge|puzzle|sequence|strips|table))"
  "^src/cli"
  "^src/solvers/(count/(matchings|symmetry)|count$|list|sample)"
  "^src/solvers/count/kinds"
  "^src/(formats(/read)?$|solvers/verify)"
  "^src/(support|graph|board)"
  "^src/solvers/(domination|path|independence|moves)"
  "^src/(arithmetic|solvers/count/square)")

function(bishops_unit_of source result)
  cmake_path(GET source PARENT_PATH folder)
  string(REPLACE "/" "_" unit ${folder})
  set(number 0)
  foreach(pattern IN LISTS BISHOPS_JOINED_FOLDERS)
    math(EXPR number "${number} + 1")
    if(NOT CMAKE_CXX_COMPILER_LAUNCHER AND folder MATCHES "${pattern}")
      set(unit ${number})
      break()
    endif()
  endforeach()
  set(${result} ${unit} PARENT_SCOPE)
endfunction()

function(bishops_set_optimisation file source)
  if(source MATCHES "${BISHOPS_COLD_CODE}")
    set(options -O1)
  elseif(source MATCHES "_simd\\.cpp$")
    list(TRANSFORM BISHOPS_IDLE_PASSES PREPEND -f OUTPUT_VARIABLE passes)
    set(options "-O3;$<$<CXX_COMPILER_ID:GNU>:${passes}>")
  else()
    return()
  endif()
  # GCC 12 can crash on a header that was precompiled at another level of optimisation.
  set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${options}>"
                                                 SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Compiles `source`, a path from the project's root, by itself.
function(bishops_add_source target source)
  target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/${source})
  bishops_set_optimisation(${PROJECT_SOURCE_DIR}/${source} ${source})
endfunction()

# Compiles the given sources as one unit. CMake's own unity build cannot give each unit its options.
function(bishops_add_unit target name)
  set(unit ${PROJECT_BINARY_DIR}/units/unity_${name}_cxx.cxx)
  set(text "")
  foreach(source IN LISTS ARGN)
    string(APPEND text "#include \"${PROJECT_SOURCE_DIR}/${source}\"\n")
  endforeach()
  file(CONFIGURE OUTPUT ${unit} CONTENT "${text}" @ONLY)
  target_sources(${target} PRIVATE ${unit})
  bishops_set_optimisation(${unit} ${ARGV2})
endfunction()

# Gives `target` the project's warnings and every source file below the given folders.
function(bishops_add_folders target)
  list(TRANSFORM ARGN REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  set(units "")
  set(alone "")
  foreach(source IN LISTS sources)
    # Highway compiles a file once for each instruction set, so such a file must stand alone.
    if(NOT BISHOPS_UNITY OR source MATCHES "_simd\\.cpp$")
      list(APPEND alone ${source})
    else()
      bishops_unit_of(${source} unit)
      list(APPEND units ${unit})
      list(APPEND sources_of_${unit} ${source})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES units)
  list(SORT units COMPARE NATURAL)
  foreach(unit IN LISTS units)
    bishops_add_unit(${target} ${unit} ${sources_of_${unit}})
  endforeach()
  foreach(source IN LISTS alone)
    bishops_add_source(${target} ${source})
  endforeach()
  # Designated initialisers leave out the fields whose defaults serve. A switch that lacks a case is
  # always an error, so that a new kind or shape cannot fall into the method of another.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                         -fno-semantic-interposition
                         $<IF:$<BOOL:${BISHOPS_WARNINGS_AS_ERRORS}>,-Werror,-Werror=switch>)
  # GCC's -O2 vectorises only loops of a known length. Its garbage collector takes a tenth of its
  # time, and so is kept waiting until it holds 700 MB. Without jump threading it cannot see that a
  # std::optional is read only when it holds a value, and warns.
  list(TRANSFORM BISHOPS_IDLE_PASSES PREPEND -fno- OUTPUT_VARIABLE options)
  list(APPEND options -fvect-cost-model=dynamic --param=ggc-min-heapsize=700000
       -Wno-maybe-uninitialized)
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:${options}>")
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O3")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()
endfunction()

# Precompiles the headers that most units include, and any further ones that are given.
function(bishops_precompile target)
  if(NOT BISHOPS_PRECOMPILE)
    return()
  endif()
  # A build without unity should show a missing include, so it gets only those of core.hpp.
  set(headers functional optional stdexcept string vector ${ARGN})
  if(BISHOPS_UNITY)
    list(APPEND headers algorithm array atomic bit chrono cmath limits map memory numeric ostream
         span thread utility variant fmt/format.h gmpxx.h)
  endif()
  list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

# Lets `target` use what `owner` precompiled, which needs the same options and definitions.
function(bishops_share_precompiled target owner)
  if(BISHOPS_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${owner})
    target_compile_options(${target} PRIVATE -fPIC)  # a program's own default is -fPIE
  endif()
endfunction()
