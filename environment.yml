# In the checkout: conda env create -f environment.yml && conda activate tepbook
# conda-forge has no Numba or PyTorch for this Python, so pip installs the libraries from the lock.
name: tepbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.15
  - pip
  - pip:
      - --requirement requirements.lock
      - --editable .
