name: Forkpoint check
description: Find stale claims, dead links and unread changelog entries in a project's cited facts.

inputs:
  directory:
    description: The folder that holds decision_data/.
    default: .
  strict:
    description: With true, a fact that needs review counts as stale.
    default: "false"
  fail-on:
    description: The mildest result that fails the step. One of stale, unknown and never. Bad data always fails it, and so does reading no source at all, unless this is never.
    default: stale
  token:
    description: Sent only to api.github.com, to read releases and issues within the higher rate limit.
    default: ${{ github.token }}

outputs:
  status:
    description: ok, stale or unknown.
    value: ${{ steps.check.outputs.status }}
  reports:
    description: A folder with report.json, report.md, report.sarif and report.txt.
    value: ${{ steps.check.outputs.reports }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false

    - name: Install Forkpoint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/forkpoint"
        "$RUNNER_TEMP/forkpoint/bin/pip" install --quiet -c "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"

    # The accepted text of passages, so that a finding can show what changed. No verdict depends on it.
    - uses: actions/cache@v5
      with:
        path: ${{ inputs.directory }}/.forkpoint/passages
        key: forkpoint-passages-${{ hashFiles(format('{0}/decision_data/evidence.lock', inputs.directory)) }}
        restore-keys: forkpoint-passages-

    - id: check
      name: Check the facts
      shell: bash
      env:
        DIRECTORY: ${{ inputs.directory }}
        STRICT: ${{ inputs.strict }}
        FAIL_ON: ${{ inputs.fail-on }}
        GH_TOKEN: ${{ inputs.token }}
      run: |
        case "$STRICT $FAIL_ON" in
          true\ stale | true\ unknown | true\ never) options=(--strict) ;;
          false\ stale | false\ unknown | false\ never) options=() ;;
          *) echo "::error::strict must be true or false, and fail-on stale, unknown or never."; exit 2 ;;
        esac
        reports=$(mktemp -d "$RUNNER_TEMP/reports.XXXXXX")
        code=0
        "$RUNNER_TEMP/forkpoint/bin/forkpoint" check -C "$DIRECTORY" "${options[@]}" --format github \
          --save json "$reports/report.json" --save sarif "$reports/report.sarif" \
          --save text "$reports/report.txt" --save markdown "$reports/report.md" || code=$?
        # Without a report the run did not finish, whatever its exit code says.
        [ -f "$reports/report.md" ] || exit 2
        cat "$reports/report.md" >> "$GITHUB_STEP_SUMMARY"
        case $code in 0) status=ok ;; 1) status=stale ;; *) status=unknown ;; esac
        printf 'status=%s\nreports=%s\n' "$status" "$reports" >> "$GITHUB_OUTPUT"
        if [ "$FAIL_ON" != never ] && grep -q '"nothing_read": true' "$reports/report.json"; then
          echo "::error::No source could be read, so nothing was checked."
          exit 3
        fi
        case "$FAIL_ON $status" in "stale stale" | "unknown stale" | "unknown unknown") exit "$code" ;; esac
