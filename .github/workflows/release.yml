# Builds the release on demand, and runs its programs on each real system. It also builds from source
# on macOS and Windows. It publishes nothing. actionlint checks it, but it has not yet been run on
# GitHub. See docs/installing.md.
name: Release

on:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-24.04
    # The sources come through Debian's apt.
    container: debian:13
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git xz-utils zstd
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mlugg/setup-zig@v2
        with:
          version: 0.15.2
          use-cache: false
      - uses: actions/cache@v5
        with:
          path: |
            build/release-cache/*
            !build/release-cache/zig
          key: release-${{ hashFiles('packaging/release/*.sh', 'packaging/release/sources.txt') }}
          restore-keys: release-
      - run: ./dev release
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: build/release

  run:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: macos-15, target: macos-arm64, npm: darwin-arm64 }
          - { runner: macos-15-intel, target: macos-x86_64, npm: darwin-x64 }
          - { runner: windows-2025, target: windows-x86_64, npm: win32-x64 }
          - { runner: ubuntu-24.04, target: linux-x86_64, npm: linux-x64 }
          - { runner: ubuntu-24.04-arm, target: linux-arm64, npm: linux-arm64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    env:
      TARGET: ${{ matrix.target }}
      NPM_TARGET: ${{ matrix.npm }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Run the archive's programs
        run: |
          if [[ $RUNNER_OS == Windows ]]; then 7z x release/*-"$TARGET".zip; else tar -xf release/*-"$TARGET".tar.gz; fi
          python packaging/release/smoke_test.py e2b-c-*-"$TARGET"
      # Only a host that the system trusts can answer with a status.
      - name: Find the system's certificates
        env:
          E2B_API_URL: ${{ github.api_url }}
          E2B_API_KEY: e2b_0000000000000000000000000000000000000000
        run: |
          cd e2b-c-*-"$TARGET"
          ./e2bc sandbox list 2>said || true
          cat said
          grep -q 'HTTP 4' said
      - name: Run them through npm
        run: |
          npm install --offline --prefix installed ./release/npm/*-mcp-[0-9]*.tgz ./release/npm/*-"$NPM_TARGET"-*.tgz
          installed/node_modules/.bin/e2b-mcp config claude-desktop
      - name: Install the formula
        if: runner.os == 'macOS'
        run: |
          brew tap-new --no-git local/e2b-c
          sed "s|url \".*/|url \"file://$PWD/release/|" release/e2b-c.rb >"$(brew --repository local/e2b-c)/Formula/e2b-c.rb"
          brew install local/e2b-c/e2b-c
          brew test local/e2b-c/e2b-c

  from-source-on-macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: brew install pkgconf cjson curl hiredis jansson libarchive libmicrohttpd libuv openssl@3 protobuf-c zlib
      - name: Build cjose, which Homebrew lacks
        working-directory: ${{ runner.temp }}
        run: |
          curl -fsSL -o cjose.tar.gz https://github.com/OpenIDC/cjose/releases/download/v0.6.2.4/cjose-0.6.2.4.tar.gz
          shasum -a 256 --check <<<'138f0115811c76e77632318115b7cf7b64da8bf0de5859c485af1259c6acc9e4  cjose.tar.gz'
          tar -xf cjose.tar.gz
          cd cjose-0.6.2.4
          brew=$(brew --prefix)
          ./configure --prefix="$brew" --with-openssl="$brew/opt/openssl@3" --with-jansson="$brew" CFLAGS='-O2 -w'
          make install
      # Homebrew keeps the libraries that macOS also has out of pkg-config's way.
      - run: |
          opt=$(brew --prefix)/opt
          cmake -B build -DE2B_BUILD_TESTS=OFF -DCMAKE_PREFIX_PATH="$opt/curl;$opt/libarchive;$opt/zlib"
          cmake --build build --parallel 3
          python3 packaging/release/smoke_test.py build/bin

  from-source-on-windows:
    runs-on: windows-2025
    timeout-minutes: 30
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p python:p cjose:p cjson:p curl:p hiredis:p jansson:p
            libarchive:p libmicrohttpd:p libuv:p openssl:p protobuf-c:p zlib:p
      - run: |
          cmake -G Ninja -B build -DE2B_BUILD_TESTS=OFF
          cmake --build build
          python packaging/release/smoke_test.py build/bin
