name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps: &tests
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - run: python -m pytest --numprocesses logical --maxprocesses 4 --dist loadgroup

  # These run beside the others, and do not hold up the site.
  laptops:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps: *tests

  book:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - run: make lint BIN= INSTALLED=
      - run: tepbook book
      - name: Open every page offline, and execute every lab
        run: python -m pytest tests/book/site/test_pages.py tests/book/labs/test_labs.py
        env:
          TEPBOOK_SITE: _build/html
          TEPBOOK_ALL_LABS: "1"
      - run: cp _build/claims.json _build/html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: [test, book]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
