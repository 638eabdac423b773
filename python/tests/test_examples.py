"""The examples in docstrings, in the manual and in examples/."""

import doctest
import runpy

import pytest

import tiltcart

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.mark.parametrize("name", tiltcart.__all__)
def test_each_public_name_has_a_docstring_whose_examples_hold(name):
    item, runner = getattr(tiltcart, name), doctest.DocTestRunner(optionflags=FLAGS)
    for test in doctest.DocTestFinder().find(item, name, module=False, globs={"tiltcart": tiltcart}):
        runner.run(test)
    assert item.__doc__ and runner.failures == 0
    assert runner.tries > 0 or isinstance(item, type)


def test_the_examples_of_the_manual_and_the_front_page_hold():
    with open("docs/python.md", encoding="utf-8") as manual:
        text = tiltcart.__doc__ + "\n" + manual.read().replace("```", "")
    failed, tried = doctest.DocTestRunner(optionflags=FLAGS).run(doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0))
    assert failed == 0 < tried


def test_two_dask_workers_get_the_counts_of_one_process():
    from distributed import Client

    example = runpy.run_path("examples/dask_census.py")
    with example["two_local_workers"]() as cluster, Client(cluster) as client:
        assert example["spread"](client, "tilt", (4, 4), 16) == tiltcart.census("tilt", (4, 4))
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(done) == 2 and min(done.values()) > 0 and sum(done.values()) == 16
