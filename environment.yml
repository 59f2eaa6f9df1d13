# In the checkout: conda env create -f environment.yml && conda activate tepbook
# conda-forge trails PyPI, so these are the ranges of pyproject.toml, not the locked versions.
name: tepbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - charset-normalizer>=3.3
  - dask-core>=2025.1
  - distributed>=2025.1
  - filelock>=3.15
  - ipykernel>=6.29
  - jinja2>=3.1
  - joblib>=1.4
  - jupyter-book>=1.0.4,<2
  - jupyterlab>=4.2
  - jupytext>=1.16
  - matplotlib-base>=3.9
  - numba>=0.61
  - numpy>=2.0
  - openpyxl>=3.1
  - pandas>=2.2
  - papermill>=2.6
  - psutil>=5.9
  - pyarrow>=17
  - pytorch-cpu>=2.6
  - scikit-learn>=1.6
  - scipy>=1.13
  - pip
  - pip:
      - --editable .[book,lab,cluster,dev]
