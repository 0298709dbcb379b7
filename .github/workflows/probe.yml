# Runs the experiments, cards and listings on each release that has no result yet. It cannot push, so it leaves
# the results in the cache, where check.yml finds them and publishes them. It fails on `stale` or `unknown`.
name: Run on new releases

on:
  schedule:
    - cron: "41 1 * * *"
  push:
    branches: [main]
    paths: [decision_data/**]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: experiments

defaults:
  run:
    shell: bash # adds pipefail, which keeps a command's exit code through `tee`

jobs:
  probe:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - name: Install bubblewrap and ripgrep
        # Ubuntu denies bubblewrap the user namespace that it needs. The runner is discarded after the job.
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap ripgrep
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: pip install -c constraints.txt '.[probe]'
      - id: runs
        uses: ./.github/actions/latest-runs
      - name: Play the cards
        run: forkpoint play --new 2>&1 | tee -a "$RUNNER_TEMP/runs.txt"
      - name: Run the experiments
        if: ${{ !cancelled() && steps.runs.outcome == 'success' }}
        run: forkpoint probe --new 2>&1 | tee -a "$RUNNER_TEMP/runs.txt"
      - name: List what the releases offer
        if: ${{ !cancelled() && steps.runs.outcome == 'success' }}
        run: forkpoint surface --save 2>&1 | tee -a "$RUNNER_TEMP/runs.txt"
      - name: Keep the results for the site
        if: ${{ !cancelled() && steps.runs.outcome == 'success' }}
        uses: actions/cache/save@v5
        with:
          key: ${{ steps.runs.outputs.key }}
          path: ${{ steps.runs.outputs.paths }}
      - name: Offer the results for a commit
        if: ${{ !cancelled() && steps.runs.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          name: results
          path: ${{ steps.runs.outputs.paths }}
      - name: Write the summary
        if: ${{ !cancelled() && steps.runs.outcome == 'success' }}
        run: sed 's/^/    /' "$RUNNER_TEMP/runs.txt" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: logs
          path: .forkpoint/**/*.log
          include-hidden-files: true
