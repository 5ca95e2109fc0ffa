import json

from tests.support.records import cloudtrail, stop_logging, write_lines
from tests.support.rules import correlation, rule, write_rules

AWS = {"product": "aws", "service": "cloudtrail"}


def test_list_shows_coverage_and_what_will_not_run(mallcop, tmp_path):
    folder = write_rules(
        tmp_path / "rules",
        mine=rule({"eventName": "X"}, logsource=AWS, title="Mine \x1b[31m", author="A. Writer"),
        windows=rule({"a": 1}, logsource={"product": "windows"}),
        torn="title: [",
    )
    listed = {r["name"]: r for r in mallcop("rules", "list", "--rules", folder, "--json").json}
    statuses = [listed[name]["status"] for name in ("mine", "windows", "torn")]
    assert statuses == ["active", "not_applicable", "broken"]
    assert listed["aws-trail-stopped"]["sources"] == ["cloudtrail"]

    text = mallcop("rules", "list", "--rules", folder).stdout
    for expected in ("(by A. Writer)", "\n  cloudtrail, ", "not read windows logs", "torn.yml"):
        assert expected in text
    assert "\x1b" not in text
    assert not list(mallcop.root.iterdir())


def test_check_runs_examples_and_names_the_failures(mallcop, tmp_path):
    burst = correlation("event_count", ["get"], condition={"gte": 3}) | {
        "examples": {
            "match": [{"repeat": 3, "record": {"action": "Get", "actor": "user{n}"}}],
            "no_match": [{"repeat": 3, "every": "1m", "record": {"action": "Get"}}],
        }
    }
    wrong = {"match": [{"eventName": "Y"}, "no record"], "no_match": [{"eventName": "X"}]}
    folder = write_rules(
        tmp_path / "rules",
        burst=[burst, rule({"action": "Get"}, name="get")],
        wrong=rule({"eventName": "X"}, logsource=AWS, examples=wrong),
        torn="title: [",
    )
    mallcop.configure(rules=[str(folder)])
    assert "1 rule passed, with 2 examples" in mallcop("rules", "check", "burst").stdout
    torn, result = mallcop("rules", "check", "wrong", "torn", "--json", code=1).json
    assert not torn["ok"]
    assert result["failures"] == [
        "match example 1 does not match: this fails: eventName is 'X' (found 'Y')",
        "match example 2 cannot be read: it is not in a known log format",
        "no_match example 1 matches",
    ]
    assert "No rule is named nope" in mallcop("rules", "check", "nope", code=1).stderr


def test_explain_takes_a_file_a_pipe_or_a_stored_event(mallcop, tmp_path):
    record = stop_logging()
    log = write_lines(tmp_path / "trail.jsonl", [record])
    text = mallcop("rules", "explain", log).stdout
    assert "Matched aws-trail-stopped (critical): dana" in text
    assert "(found 'StopLogging')" in text

    other = json.dumps(cloudtrail("ListBuckets"), indent=2)
    text = mallcop("rules", "explain", "--rule", "aws-trail-stopped", stdin=other).stdout
    assert "Did not match aws-trail-stopped" in text
    assert "(found 'ListBuckets')" in text
    assert "holds no event" in mallcop("rules", "explain", stdin="hello", code=1).stderr
    assert "neither a file" in mallcop("rules", "explain", "evt_0", code=1).stderr

    mallcop("watch", "--once", log)
    [explained] = mallcop("rules", "explain", record["eventID"], "--json").json
    assert "aws-trail-stopped" in explained["matched"]


def test_explain_puts_a_near_miss_before_unrelated_events(mallcop, tmp_path):
    folder = write_rules(
        tmp_path / "rules",
        wide=rule({"eventName": "Run", "data|utf16le|base64": "hi"}, logsource=AWS),
        old="title: Old\nlogsource: {product: aws}\n"
        "detection: {a: {eventName: Run}, condition: a | count() > 2}",
    )
    records = [cloudtrail(f"Other{n}") for n in range(25)] + [cloudtrail("Run")]
    log = write_lines(tmp_path / "trail.jsonl", records)
    result = mallcop("rules", "explain", log, "--rules", folder, "--rule", "wide")
    assert "action=Run" in result.stdout.split("Did not match")[0]
    assert "data is 'aABpAA=='" in result.stdout
    assert "write a correlation instead" in result.stderr


def test_a_title_names_a_resource_and_not_its_whole_arn(mallcop):
    trail = "arn:aws:cloudtrail:us-east-1:111122223333:trail/audit"
    record = stop_logging() | {"requestParameters": {"name": trail}}
    assert "the audit trail audit\n" in mallcop("rules", "explain", stdin=json.dumps(record)).stdout
