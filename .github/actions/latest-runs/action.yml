name: Take the latest runs
description: Lay the results that probe.yml last recorded over the committed ones.

outputs:
  key:
    description: The cache key under which to save newer results.
    value: ${{ steps.restore.outputs.cache-primary-key }}
  paths:
    description: The files that hold results.
    value: ${{ steps.files.outputs.paths }}

runs:
  using: composite
  steps:
    # The prefix changes when someone commits results or changes an experiment, so a commit always wins.
    - id: files
      shell: bash
      env:
        PATHS: |-
          decision_data/played.yml
          decision_data/results.yml
          decision_data/surface
      run: |
        mapfile -t paths <<< "$PATHS"
        committed=$(git ls-files --stage "${paths[@]}" decision_data/{agents.yml,experiments} | sha256sum)
        printf 'prefix=runs-%s-\npaths<<END\n%s\nEND\n' "${committed:0:16}" "$PATHS" >> "$GITHUB_OUTPUT"
    - id: restore
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.files.outputs.prefix }}${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ steps.files.outputs.prefix }}
        path: ${{ steps.files.outputs.paths }}
