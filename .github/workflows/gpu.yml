name: A night's GPU cells
# .ci/gpu-part finds the run that it started by this name.
run-name: GPU cells of ${{ inputs.night }}

on:
  workflow_dispatch:
    inputs:
      night:
        description: The run of nightly.yml that waits for this one, and its attempt.
        required: true
      commit:
        description: The commit that it tests.
        required: true
      seed:
        description: The seed of its cases.
        required: true

permissions: {}

jobs:
  gpu:
    runs-on: ${{ vars.GPU_RUNNER }}
    timeout-minutes: 90
    permissions:
      contents: read
    env:
      SEED: ${{ inputs.seed }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ inputs.commit }}
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          constraints: constraints.txt
      # The GPU's driver brings its own Vulkan driver, but not the loader that finds it.
      - run: ldconfig -p | grep -q libvulkan.so.1 || { sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends libvulkan1; }
      - run: >-
          padconform run --suite nightly --seed "$SEED" --backend iree-cuda --backend iree-vulkan
          --require iree-cuda --out part || test $? -eq 1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part
          path: part
          overwrite: true
