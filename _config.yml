# Build with `tepbook book`. It executes the chapters, then hands this file to Jupyter Book.
title: tepbook
author: the tepbook developers
copyright: "2027"
only_build_toc_files: true
exclude_patterns: [".*"]

tepbook:
  # Chapters start in this order, after any that it leaves out. The teaching page has their times.
  slowest_first: [lda_svm, dec, ga_lvw, lrpd_mksvm, plstm_cnn, head_to_head, your_data, diagnoser, real_plants, monitoring, plant, lab, atlas]
  # These read nothing but tepbook and the files that their parameters name, so their results can
  # be kept until one of those changes. Any other chapter runs every time.
  self_contained: [lda_svm, dec, ga_lvw, lrpd_mksvm, plstm_cnn, head_to_head, your_data, diagnoser, real_plants, monitoring, plant, lab, atlas]

execute:
  execute_notebooks: "off"
  stderr_output: error

parse:
  myst_enable_extensions: [colon_fence, dollarmath, smartquotes]

launch_buttons:
  binderhub_url: ""

sphinx:
  extra_extensions:
    - sphinx_exercise
    - sphinx.ext.autodoc
    - sphinx.ext.napoleon
    - sphinx.ext.viewcode
    - tepbook.book.docstrings
    - tepbook.book.site.links
  recursive_update: true
  config:
    language: en
    html_static_path: [assets]
    html_css_files: [book.css]
    html_js_files: [book.js]
    html_context: {default_mode: auto}
    html_favicon: assets/favicon.svg
    mathjax_path: tex-svg-full.js
    # MathJax's menu would fetch other renderers, which the site does not carry.
    mathjax3_config: {options: {enableMenu: false}}
    add_module_names: false
    autodoc_default_options: {members: true}
    autodoc_inherit_docstrings: false
    autodoc_mock_imports: [torch]
    autodoc_typehints: none
    napoleon_google_docstring: false
    napoleon_use_ivar: true
    napoleon_use_param: false  # or parameters that share a description each repeat it
    toc_object_entries_show_parents: hide
    myst_heading_anchors: 3  # the manual links to its headings as GitHub names them
    myst_ref_domains: [std]  # or a link to the chapter `plant` could mean the package
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    nb_merge_streams: true
    html_theme_options:
      navbar_persistent: []
      use_fullscreen_button: false
      show_toc_level: 2
