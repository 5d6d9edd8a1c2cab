from termdriver.plugin import spawn  # noqa: F401 - so that these tests need no installed plugin
