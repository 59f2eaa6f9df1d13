name: Install tepbook
description: Python, the locked dependencies, tepbook itself and a browser for the page tests

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.15"
        cache: pip
        cache-dependency-path: requirements.lock
    - name: Take PyTorch's CPU build, since the usual one for Linux brings gigabytes of CUDA
      if: runner.os == 'Linux'
      shell: bash
      run: >-
        python -m pip install --no-deps "$(grep ^torch== requirements.lock)"
        --index-url https://download.pytorch.org/whl/cpu
    - shell: bash
      run: |
        python -m pip install --requirement requirements.lock
        python -m pip install --no-deps --no-build-isolation --editable .
        python -m playwright install --with-deps chromium
