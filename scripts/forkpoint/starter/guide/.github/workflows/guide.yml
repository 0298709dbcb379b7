# Checks the facts every day, and publishes the site with any doubtful claim marked.
#
# Before the first run, under the repository's Settings:
#   1. Pages: set the source to GitHub Actions.
#   2. Secrets and variables, Actions, Variables: set FORKPOINT to what pip installs it from, as git+URL@REF.
#
# In a public repository, GitHub stops the schedule after 60 days without activity. Enable it again under Actions.
name: Check and publish

on:
  schedule:
    - cron: "23 5 * * *"
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions: {}

concurrency:
  group: guide-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    outputs:
      check: ${{ steps.check.outputs.code }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Forkpoint
        run: pip install "${FORKPOINT:?Set the repository variable FORKPOINT.}"
        env:
          FORKPOINT: ${{ vars.FORKPOINT }}
      - run: forkpoint lint

      # A pull request reads nobody else's pages, so a change there cannot block it.
      - if: github.event_name == 'pull_request'
        run: forkpoint build

      - id: check
        if: github.event_name != 'pull_request'
        name: Check the facts
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          code=0
          forkpoint check --strict --format github \
            --save json "$RUNNER_TEMP/report.json" --save markdown "$RUNNER_TEMP/report.md" || code=$?
          cat "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
          echo "code=$code" >> "$GITHUB_OUTPUT"
      - if: github.event_name != 'pull_request'
        name: Learn of new releases
        run: forkpoint releases
        continue-on-error: true
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - if: github.event_name != 'pull_request'
        run: forkpoint build --status "$RUNNER_TEMP/report.json" --site-url "$SITE_URL/"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true

  deploy:
    needs: build
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  # The site goes out whatever was found. This job fails instead, so that GitHub tells you.
  findings:
    needs: build
    if: github.event_name != 'pull_request' && needs.build.outputs.check != '0'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: |
          echo "::error::A claim is stale, needs review or could not be checked. See the summary of this run."
          exit 1
