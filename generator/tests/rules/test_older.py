"""The code of recipes, and of older spellings."""

RECORD = "api: torch.Tensor.random_\nsignature: (from, to)\nrecipe: {}\nolder: [{}]\n"


def recipe_findings(project, recipe, older):
    project.record(RECORD.format(recipe, older))
    return [one["rule"] for one in project.findings() if one["rule"].startswith("recipe/")]


def test_a_parameter_named_as_a_keyword_counts_as_used(project):
    assert recipe_findings(project, "self.uniform_(from_, to)", "{recipe: self + to}") == []


def test_an_older_recipe_has_no_result_to_read(project):
    found = recipe_findings(project, "self.uniform_(from_, to)", "{recipe: result + to}")
    assert found == ["recipe/invalid-older"]
