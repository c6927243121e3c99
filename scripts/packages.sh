# What each script needs from Debian, from PyPI and from conda-forge.
# shellcheck shell=bash disable=SC2034

# The first releases whose packages are new enough.
oldest_debian=12
oldest_ubuntu=24.04

library_packages=(libgmp-dev libfmt-dev libhwy-dev libcli11-dev nlohmann-json3-dev libcadical-dev)
build_packages=(g++ make cmake "${library_packages[@]}")
module_packages=(python3-dev python3-venv)
module_builders=(scikit-build-core "nanobind<3")

quick_packages=(libgtest-dev python3-venv)
quick_modules=(pytest)

full_packages=(
  "${module_packages[@]}" git pkg-config file dpkg-dev ccache zsh man-db
  texlive-latex-base texlive-pictures pari-gp glpk-utils picosat
)
# Ubuntu has Chromium only as a snap, so any Chromium that CHROMIUM names will do instead.
[[ -n ${CHROMIUM:-} ]] || full_packages+=(chromium)
full_modules=(
  pytest playwright networkx numpy pandas sympy distributed drup "${module_builders[@]}"
  # A new release of a checker can fail code that has not changed.
  "ruff==0.17.*" "mypy==2.5.*"
)

lint_packages=(git clang-format clang-tidy shellcheck eslint node-typescript)

wheel_modules=("${module_builders[@]}" auditwheel patchelf wheel)

llvm=19
conda_packages=("fmt>=11" "cadical>=3" libhwy cli11 nlohmann_json gmp)
arm_packages=(g++-aarch64-linux-gnu qemu-user)

bench_packages=(pari-gp libntl-dev libboost-graph-dev python3-venv)
bench_modules=(
  python-flint networkx ortools graphillion
  passagemath-graphs passagemath-modules passagemath-combinat passagemath-flint
)
