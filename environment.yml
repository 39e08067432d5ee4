# Everything that builds, tests and lints PrivacyBench. `./run` creates it, and swaps the
# LibTorch line for the CUDA build where it finds an NVIDIA driver.
name: privacybench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_linux-64=16
  - sysroot_linux-64=2.28 # so that what we build runs wherever PyTorch's wheels do
  - cmake>=4.4
  - ninja
  - ccache
  - mold
  - libtorch=2.14.*=cpu_mkl*
  - qt6-main=6.12
  - libgl-devel
  - eigen
  - libboost-headers # Student-t quantiles
  - yaml-cpp
  - yaml
  - libparquet # Arrow, for Parquet and CSV
  - libzip
  - dcmtk
  - openssl
  - nlohmann_json
  - cli11
  - clang-tools=22
  - clang-22 # the built-in headers that clang-tidy needs
  - shellcheck
  - ruff
  - mypy
