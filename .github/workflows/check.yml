# One check run feeds the job summary, the tracking issue and the marks on the published site.
name: Check and publish

on:
  schedule:
    - cron: "23 5 * * *"
  push:
    branches: [main]
  workflow_run:
    workflows: [Run on new releases]
    types: [completed]
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: check-and-publish

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    outputs:
      status: ${{ steps.check.outputs.status }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/latest-runs
      - id: check
        uses: ./
        with:
          strict: true
          fail-on: never
      - uses: actions/upload-artifact@v7
        with:
          name: reports
          path: ${{ steps.check.outputs.reports }}

  issue:
    needs: check
    if: github.ref_name == github.event.repository.default_branch || github.event_name == 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      issues: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: reports
      - name: Keep one tracking issue current
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          STATUS: ${{ needs.check.outputs.status }}
        run: |
          gh label create forkpoint-check --force --color FBCA04 --description "Kept current by the daily check"
          number=$(gh issue list --label forkpoint-check --state open --json number --jq '.[0].number // empty')
          if [ -n "$number" ]; then
            gh issue edit "$number" --body-file report.md
            if [ "$STATUS" = ok ]; then gh issue close "$number"; fi
          elif [ "$STATUS" != ok ]; then
            gh issue create --title "Claims need attention" --label forkpoint-check --body-file report.md
          fi

  build:
    needs: check
    if: github.ref_name == github.event.repository.default_branch || github.event_name == 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: pip install -c constraints.txt .
      - uses: ./.github/actions/latest-runs
      - uses: actions/download-artifact@v8
        with:
          name: reports
          path: ${{ runner.temp }}/reports
      - name: Learn of new releases
        run: forkpoint releases
        continue-on-error: true
      - id: pages
        uses: actions/configure-pages@v6
      - run: forkpoint build --status "$RUNNER_TEMP/reports/report.json" --site-url "$SITE_URL/"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true

  deploy:
    needs: build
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
