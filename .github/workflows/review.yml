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
    steps:
      # This checks out GitHub's trial merge. Its first parent is the base branch as it is now,
      # while the base commit in the event may be older.
      - uses: actions/checkout@v5
        with:
          path: change
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the base branch's mapdoc
        # So that no code of the pull request runs in this job.
        run: |
          git -C change worktree add --quiet --detach ../base HEAD^1
          pip install ./base
      - name: Write the review
        run: |
          mapdoc -C change review HEAD^1 HEAD --format html > review.html || test $? = 1
          mapdoc -C change review HEAD^1 HEAD >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: review
          path: review.html
          retention-days: 14

  rerun:
    name: Run the changed records
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make .venv/.site
      - name: List the changed records
        id: list
        run: |
          .venv/bin/mapdoc review HEAD^1 HEAD --format records > "$RUNNER_TEMP/records" || test $? = 1
          if test -s "$RUNNER_TEMP/records"; then echo any=true >> "$GITHUB_OUTPUT"; fi
      - name: Install the frameworks
        if: steps.list.outputs.any
        run: make .venv-frameworks/.installed
        env:
          TORCH_INDEX: https://download.pytorch.org/whl/cpu
      - name: Check their evidence against a new run
        if: steps.list.outputs.any
        shell: bash
        # Indenting the output makes it a code block, whatever it holds. A summary takes at most 1 MiB.
        run: |
          status=0
          xargs -d '\n' -a "$RUNNER_TEMP/records" .venv/bin/mapdoc verify --check --quiet \
            --python .venv-frameworks/bin/python > "$RUNNER_TEMP/run" || status=$?
          cat "$RUNNER_TEMP/run"
          {
            printf '## The changed records, run again\n\n'
            tail -c 500000 "$RUNNER_TEMP/run" | sed 's/^/    /'
          } >> "$GITHUB_STEP_SUMMARY"
          exit "$status"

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
