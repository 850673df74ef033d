name: Test
description: Installs Go and Node, and runs every test. The runner's image has a C compiler and Chrome.

runs:
  using: composite
  steps:
    # What is published is built with no cache that another run could have written.
    - uses: actions/setup-go@v6
      with:
        go-version: "1.26"
        check-latest: true
        cache: false
    - uses: actions/setup-node@v6
      with:
        node-version: 20
        package-manager-cache: false
    - run: make test test-site
      shell: bash
