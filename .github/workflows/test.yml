# Nothing here reads the vendors' pages, so drift upstream cannot block a pull request.
name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          # The plugin's hooks are tested on the first. The last is the default.
          python-version: |
            3.9
            3.11
          cache: pip
          cache-dependency-path: constraints.txt
      - run: make build
      - name: Allow the experiments' sandbox
        # Ubuntu denies bubblewrap the user namespace that it needs. The runner is discarded after the job.
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: make test
      - name: Build on Material and on Zensical
        run: |
          .venv/bin/mkdocs build --strict -f mkdocs.material.yml
          .venv/bin/forkpoint build --engine zensical
