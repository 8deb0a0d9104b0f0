# Safe for pull requests from forks: the token can only read, it is not left on disk, no secret is
# used, and nothing that the author typed is expanded into a script.
name: Review

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    name: What the change means
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      HEAD: ${{ github.event.pull_request.head.sha }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The base's files, so that no code of the pull request runs in this job.
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
          persist-credentials: false
      - uses: actions/checkout@v5
        with:
          path: change
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the base branch's mapdoc
        run: pip install ./base
      - name: Write the review
        run: |
          mapdoc -C change review "$BASE" "$HEAD" --format html > review.html || test $? = 1
          mapdoc -C change review "$BASE" "$HEAD" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: review
          path: review.html
          retention-days: 14

  preview:
    name: Lint and preview
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install mapdoc
        id: install
        run: pip install ".[site]"
      - name: Lint, with annotations
        run: lint-mappings --format github
      - name: Build the site
        id: site
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: mapdoc html --out site/_build/html
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.site.outcome == 'success' }}
        with:
          name: site-preview
          path: site/_build/html
          retention-days: 14
