name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions: {}

# Each night reads the one before.
concurrency: nightly-${{ github.ref }}

jobs:
  # Shards that differ in their seed do not merge.
  prepare:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      seed: ${{ steps.date.outputs.seed }}
      # A run of any other branch is compared with the last night, and leaves nothing behind.
      # Nor does it take the GPU runner, which that night may need.
      keep: ${{ github.event_name == 'schedule' || github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}
    steps:
      - id: date
        run: echo "seed=$(date -u +%Y%m%d)" >> "$GITHUB_OUTPUT"

  # Nor do shards that differ in their versions. If this job fails, only the newest leg does.
  resolve:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          constraints: /dev/null
      - run: pip freeze --exclude padconform > newest.txt
      - uses: actions/upload-artifact@v4
        with:
          name: versions
          path: newest.txt
          overwrite: true

  shard:
    needs: [prepare, resolve]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        leg: [pinned, newest]
        shard: [1, 2, 3]
    env:
      SHARD: ${{ matrix.shard }}
      SEED: ${{ needs.prepare.outputs.seed }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: ${{ matrix.leg == 'newest' }}
        uses: actions/download-artifact@v5
        with:
          name: versions
      - uses: ./.github/actions/setup
        with:
          constraints: ${{ matrix.leg == 'newest' && 'newest.txt' || 'constraints.txt' }}
          devices: true
      - uses: actions/cache@v4
        with:
          path: ~/.cache/padconform/modules
          key: modules-${{ matrix.leg }}-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: modules-${{ matrix.leg }}-${{ matrix.shard }}-
      # Status 1 is red cells, which the merge judges.
      - run: padconform run --suite nightly --seed "$SEED" --shard "$SHARD/3" --out part || test $? -eq 1
      # Status 1 is a refuted lowering, and torch-mlir's own is one.
      - if: ${{ matrix.shard == 1 }}
        run: padconform prove --out part || test $? -eq 1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.leg }}-${{ matrix.shard }}
          path: part
          overwrite: true

  reproducers:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          constraints: constraints.txt
          devices: true
      - run: padconform findings verify

  # Optional: set the repository variable GPU_RUNNER to the label of a runner with an NVIDIA GPU.
  # A job for a runner that is offline stays queued for a day, whatever its timeout. So that job is
  # in gpu.yml, and this one starts it and waits only so long.
  gpu:
    needs: prepare
    if: ${{ vars.GPU_RUNNER != '' && needs.prepare.outputs.keep == 'true' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 115
    permissions:
      actions: write # To start and to cancel that workflow.
      contents: read
    env:
      GH_TOKEN: ${{ github.token }}
      SEED: ${{ needs.prepare.outputs.seed }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/gpu-part "$SEED" part
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-pinned-gpu
          path: part
          overwrite: true

  merge:
    needs: [prepare, shard, gpu]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write # For the branches that keep the nights.
    strategy:
      fail-fast: false
      matrix:
        leg: [pinned, newest]
    env:
      BRANCH: nights/${{ matrix.leg }}
      GPU_REQUIRED: ${{ matrix.leg == 'pinned' && needs.gpu.result != 'skipped' && ',iree-cuda' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
        with:
          constraints: constraints.txt
      - uses: actions/download-artifact@v5
        with:
          pattern: part-${{ matrix.leg }}-*
          path: parts
      - run: .ci/nights restore "$BRANCH" reports/nightly
      - run: .ci/merge-parts parts merged
      # A second attempt has the first one's run id, and so replaces it.
      - id: night
        run: >-
          padconform nightly --from merged --night "$GITHUB_RUN_ID"
          --require "iree-cpu,iree-vulkan$GPU_REQUIRED"
      # All that follows also runs on a red night.
      - if: ${{ !cancelled() && steps.night.outcome != 'skipped' }}
        run: cat reports/nightly/tonight/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && steps.night.outcome != 'skipped' }}
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.leg }}
          path: reports/nightly/tonight
          overwrite: true
      - if: ${{ !cancelled() && steps.night.outcome != 'skipped' && needs.prepare.outputs.keep == 'true' }}
        run: .ci/nights save "$BRANCH" reports/nightly

  pages:
    needs: [prepare, merge]
    if: ${{ !cancelled() && needs.merge.result != 'skipped' && needs.prepare.outputs.keep == 'true' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: pinned
          path: site
      - uses: actions/download-artifact@v5
        continue-on-error: true # The newest releases may not even install.
        with:
          name: newest
          path: site/newest
      # The deployment fails if two artifacts of the run have its name.
      - uses: actions/upload-pages-artifact@v4
        with:
          name: github-pages-${{ github.run_attempt }}
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
        with:
          artifact_name: github-pages-${{ github.run_attempt }}
