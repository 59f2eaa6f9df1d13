import tomllib

import yaml


def test_the_citation_is_of_this_version(pytestconfig):
    citation = yaml.safe_load((pytestconfig.rootpath / "CITATION.cff").read_bytes())
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))[
        "project"
    ]
    assert (citation["version"], citation["license"]) == (project["version"], project["license"])
