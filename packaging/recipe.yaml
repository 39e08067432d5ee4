# For `./run package`, which builds the programs and gives the versions that they were built with.
package:
  name: privacybench
  version: ${{ env.get("PRIVACYBENCH_VERSION") }}

build:
  string: ${{ torch_variant }}_${{ hash }}
  script:
    content: |
      "$PRIVACYBENCH_PREFIX/bin/cmake" --install "$PRIVACYBENCH_BUILD" --prefix "$PREFIX" --strip
      cp -r "$PREFIX/share/licenses/privacybench" licenses
    env:
      PRIVACYBENCH_PREFIX: ${{ env.get("PRIVACYBENCH_PREFIX") }}
      PRIVACYBENCH_BUILD: ${{ env.get("PRIVACYBENCH_BUILD") }}

requirements:
  run:
    - __glibc >=2.29
    - libstdcxx >=${{ libstdcxx_version }}
    - libtorch ${{ libtorch_version }}.* ${{ torch_variant }}*
    - qt6-main ${{ qt6_main_version }}.*
    - libparquet ${{ libparquet_version }}.*
    - libzip >=${{ libzip_version }},<2
    - dcmtk ${{ dcmtk_version }}.*
    - yaml ${{ yaml_version }}.*
    - yaml-cpp ${{ yaml_cpp_version }}.*
    - openssl >=${{ openssl_version }},<4
    - _openmp_mutex
    - fonts-conda-ecosystem # exports are set in DejaVu Sans

about:
  summary: A workbench for privacy-preserving machine learning
  license: GPL-3.0-or-later
  license_file: licenses/
