# Build with `tepbook book`. It executes the chapters, then hands this file to Jupyter Book.
title: tepbook
author: the tepbook developers
copyright: "2027"
only_build_toc_files: true
exclude_patterns: [".*"]

execute:
  execute_notebooks: "off"
  stderr_output: error

parse:
  myst_enable_extensions: [colon_fence, dollarmath, smartquotes]

launch_buttons:
  binderhub_url: ""

sphinx:
  extra_extensions: [sphinx_exercise]
  recursive_update: true
  config:
    language: en
    html_static_path: [assets]
    html_css_files: [book.css]
    html_favicon: assets/favicon.svg
    mathjax_path: tex-svg-full.js
    # MathJax's menu would fetch other renderers, which the site does not carry.
    mathjax3_config: {options: {enableMenu: false}}
    nb_merge_streams: true
    html_theme_options:
      navbar_persistent: []
      use_fullscreen_button: false
      show_toc_level: 2
