name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions: {}

# Each night reads the one before.
concurrency: nightly

jobs:
  # Settles the seed and each leg's versions once: shards that differ in either do not merge.
  prepare:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      seed: ${{ steps.date.outputs.seed }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: date
        run: echo "seed=$(date -u +%Y%m%d)" >> "$GITHUB_OUTPUT"
      - uses: ./.github/actions/setup
        with:
          constraints: /dev/null
      - run: |
          mkdir legs
          cp constraints.txt legs/pinned.txt
          pip freeze --exclude padconform > legs/newest.txt
      - uses: actions/upload-artifact@v4
        with:
          name: legs
          path: legs

  shard:
    needs: prepare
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
      - uses: actions/download-artifact@v5
        with:
          name: legs
          path: legs
      - uses: ./.github/actions/setup
        with:
          constraints: legs/${{ matrix.leg }}.txt
      - run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq mesa-vulkan-drivers libvulkan1 \
            qemu-user libc6-arm64-cross libstdc++6-arm64-cross
          padconform install-runtime
      - uses: actions/cache@v4
        with:
          path: ~/.cache/padconform/modules
          key: modules-${{ matrix.leg }}-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: modules-${{ matrix.leg }}-${{ matrix.shard }}-
      # Status 1 is red cells, which the merge judges.
      - run: padconform run --suite nightly --seed "$SEED" --shard "$SHARD/3" --out part || test $? -eq 1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.leg }}-${{ matrix.shard }}
          path: part

  # Optional: set the repository variable GPU_RUNNER to the label of a runner with an NVIDIA GPU.
  gpu:
    needs: prepare
    if: ${{ vars.GPU_RUNNER != '' }}
    runs-on: ${{ vars.GPU_RUNNER }}
    timeout-minutes: 90
    permissions:
      contents: read
    env:
      SEED: ${{ needs.prepare.outputs.seed }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          constraints: constraints.txt
      - run: >-
          padconform run --suite nightly --seed "$SEED" --backend iree-cuda --backend iree-vulkan
          --require iree-cuda --out part || test $? -eq 1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-pinned-gpu
          path: part

  merge:
    needs: [prepare, shard, gpu]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        leg: [pinned, newest]
    env:
      GPU_REQUIRED: ${{ matrix.leg == 'pinned' && vars.GPU_RUNNER != '' && ',iree-cuda' || '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          constraints: constraints.txt
      - uses: actions/download-artifact@v5
        with:
          pattern: part-${{ matrix.leg }}-*
          path: parts
      - uses: actions/cache/restore@v4
        with:
          path: reports/nightly
          key: nights-${{ matrix.leg }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nights-${{ matrix.leg }}-
      - run: padconform merge parts/* --out merged || test $? -eq 1
      - id: night
        run: padconform nightly --from merged --require "iree-cpu,iree-vulkan$GPU_REQUIRED"
      # All that follows also runs on a red night.
      - if: ${{ !cancelled() && steps.night.outcome != 'skipped' }}
        run: cat reports/nightly/tonight/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && steps.night.outcome != 'skipped' }}
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.leg }}
          path: reports/nightly/tonight
      - if: ${{ !cancelled() && steps.night.outcome != 'skipped' }}
        uses: actions/cache/save@v4
        with:
          path: reports/nightly
          key: nights-${{ matrix.leg }}-${{ github.run_id }}-${{ github.run_attempt }}

  pages:
    needs: merge
    if: ${{ !cancelled() && needs.merge.result != 'skipped' }}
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
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
