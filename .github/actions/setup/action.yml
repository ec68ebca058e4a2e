name: Set up padconform
description: Installs padconform with the pinned toolchain, or with the versions in a file.

inputs:
  constraints:
    description: A pip constraints file.
    required: true
  devices:
    description: Whether to install a software Vulkan driver and the Arm emulator too.
    default: "false"

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
    - shell: bash
      env:
        CONSTRAINTS: ${{ inputs.constraints }}
        PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
      run: pip install --constraint "$CONSTRAINTS" '.[ptxas]'
    - if: ${{ inputs.devices == 'true' }}
      shell: bash
      run: |
        sudo apt-get update -qq
        sudo apt-get install -y -qq mesa-vulkan-drivers libvulkan1 \
          qemu-user libc6-arm64-cross libstdc++6-arm64-cross
        padconform install-runtime
