# Takes E2B's newest spec files each week, and opens a pull request with the report.
# actionlint checks it, but it has not yet been run on GitHub. See docs/regenerating.md.
name: Update from E2B

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: update-from-e2b

jobs:
  update:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      # The token stays out of the checkouts, since the steps that follow build from others' files.
      - uses: actions/checkout@v6
        with:
          path: e2b-c
          persist-credentials: false

      - uses: actions/checkout@v6
        with:
          repository: e2b-dev/E2B
          path: upstream
          sparse-checkout: spec
          persist-credentials: false

      - name: Let the mock confine its sandboxes
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Update
        id: update
        run: e2b-c/dev update upstream

      - name: Show the report
        if: ${{ !cancelled() }}
        run: cat e2b-c/build/update.md >>"$GITHUB_STEP_SUMMARY"

      # A break writes nothing, and so opens none. Failed tests open one that says so.
      - name: Open or refresh the pull request
        if: ${{ !cancelled() && steps.update.outcome != 'skipped' }}
        working-directory: e2b-c
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: update-from-e2b
        run: |
          git add spec generated docs/reference
          git diff --cached --quiet && exit 0
          title="Take E2B's spec files of $(git -C ../upstream rev-parse --short HEAD)"
          git -c user.name='github-actions[bot]' \
              -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
              commit --message "$title"
          gh auth setup-git
          open=$(gh pr list --head "$BRANCH" --json number --jq length)
          if ((open > 0)); then
              git fetch --depth 1 origin "$BRANCH"
              if [[ $(git log -1 --format=%cn FETCH_HEAD) != 'github-actions[bot]' ]]; then
                  echo "::notice::Someone has pushed to $BRANCH, so it is left as it is."
                  exit 0
              fi
          fi
          git push --force origin "HEAD:refs/heads/$BRANCH"
          # GitHub takes 65,536 characters. The run's summary has the whole report.
          head --bytes 65000 build/update.md >build/body.md
          if ((open == 0)); then
              gh pr create --head "$BRANCH" --title "$title" --body-file build/body.md
          else
              gh pr edit "$BRANCH" --title "$title" --body-file build/body.md
          fi
