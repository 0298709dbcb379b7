"""The calculator in a browser, against sums worked by hand."""

import json

import pytest

from tests.support.project import Project
from tests.support.published import publish

# The reader's own rates, so that a vendor's new price does not change the sums.
WORKED = (
    "?input_price=10&output_price=50&cache_read=0.1&cache_write=2&size=200k&requests=10&growth=1000"
    "&reply=200&base=10000&summary=4000&notes=2000&reread_compact=6000&reread_clear=38000"
)


@pytest.fixture
def calculator(visit, published):
    return lambda query="", **options: visit(f"{published().url}calculator/{query}", **options)


def totals(page):
    return [" ".join(text.split()) for text in page.locator(".totals li").all_inner_texts()]


def field(page, name):
    return page.locator(f"[name={name}]")


def test_a_warm_cache(calculator):
    # In dollars, each request writes 0.02 and replies for 0.01. A read of 1,000 tokens is 0.001.
    # Keep: reads of 200K to 209K are 2.045, plus 0.30 = 2.345.
    # Compact: 0.20 + 0.20 to summarise; reads 0.01 and writes 0.20; reads of 21K to 29K are 0.225;
    #   plus 0.30 = 1.135. After 3 requests 0.743 against 0.693; after 4, 0.796 against 0.926.
    # Clear: 0.20 + 0.10 for notes; reads 0.01 and writes 0.80; reads of 51K to 59K are 0.495;
    #   plus 0.30 = 1.905. After 7 requests 1.641 against 1.631; after 8, 1.728 against 1.868.
    page = calculator(WORKED.replace("input_price=10&output_price=50", "input_price=100&output_price=500"))
    assert totals(page) == [  # at ten times those prices, so that no half cent is rounded
        "Keep going $23.45 The baseline",
        "Compact $11.35 Pays back at request 4",
        "Clear $19.05 Pays back at request 8",
    ]
    assert page.locator(".chart path").nth(1).get_attribute("d") == "M40.0,66.1h0"  # 0.796 of 2.345


def test_an_expired_cache_with_everything_in_files(calculator):
    page = calculator(WORKED)
    field(page, "warm").select_option("0")
    field(page, "notes").fill("0")
    field(page, "requests").fill("2")
    # Keep: 4.02 + 0.01, then 0.231. Compact: 2.00 + 0.20, then 0.42 + 0.01, then 0.051.
    # Clear: nothing, then 0.98 + 0.01, then 0.079.
    assert totals(page) == [
        "Keep going $4.26 The baseline",
        "Compact $2.68 Pays back at request 1",
        "Clear $1.07 Pays back at request 1",
    ]


def test_a_small_session_does_not_pay_back(calculator):
    page = calculator(WORKED.replace("size=200k", "size=16000"))
    # Keep: reads of 16K to 25K are 0.205, plus 0.30 = 0.505. Compact: 1.135 less 0.184 of reading.
    assert totals(page)[1] == "Compact $0.95 Does not pay back by request 10"


def test_the_surcharge_starts_with_the_first_prompt_over_the_size(calculator):
    page = calculator(WORKED.replace("size=200k&requests=10", "size=99000&requests=2&model=haiku-5-5"))
    # A prompt of exactly 100K: 0.099 + 0.03. Then one of 101K: 5 x (0.100 + 0.03). Together 0.779.
    assert totals(page)[0] == "Keep going $0.78 The baseline"


def test_without_prices_costs_are_shares_until_the_reader_gives_both(calculator):
    page = calculator(WORKED.replace("input_price=10&output_price=50", "model=gpt"))
    assert [total.split(" Pays")[0] for total in totals(page)[1:]] == ["Compact 48%", "Clear 81%"]
    field(page, "input_price").fill("$100")
    assert page.inner_text("#fault-output_price") == "Give both prices, or neither."
    field(page, "output_price").fill("500")
    assert totals(page)[0] == "Keep going $23.45 The baseline"


def test_each_choice_brings_the_rates_that_the_table_cites(calculator):
    page = calculator()
    for row in page.locator(".fp-rates tbody tr").all():
        field(page, "model").select_option(label=row.locator("th").inner_text())
        cited = [text.split()[0].strip("$×") for text in row.locator("td").all_inner_texts()]
        given = [field(page, name).input_value() for name in ("input_price", "output_price", "cache_read")]
        assert [float(x) for x in given if x] == [float(x) for x in cited if x != "Yours"]
    assert field(page, "cache").locator("option").all_inner_texts() == ["Automatic"]
    field(page, "model").select_option("opus-5")
    field(page, "cache").select_option("1h")
    field(page, "model").select_option("sonnet-5")
    assert field(page, "cache_write").input_value() == "2"


def test_the_address_keeps_the_state_and_reset_drops_it(calculator, visit):
    page = calculator()
    opening = totals(page)
    field(page, "model").select_option("opus-5")
    field(page, "cache").select_option("1h")
    field(page, "size").fill("0.4M")
    field(page, "cache_read").fill("0.2")
    address = page.evaluate("location.href")  # page.url can lag behind
    assert address.endswith("/?model=opus-5&cache=1h&warm=1&size=0.4M&cache_read=0.2")
    assert totals(visit(address)) == totals(page) != opening
    page.get_by_role("button", name="Reset").click()
    assert (totals(page), page.evaluate("location.search")) == (opening, "")


def test_people_may_write_a_count_in_several_ways(calculator):
    page = calculator(WORKED)
    expected = totals(page)
    for text in ("200000", " 200,000 ", "200 000", "200K", ".2m"):
        field(page, "size").fill(text)
        assert totals(page) == expected


def test_a_bad_figure_is_named_and_leaves_no_result(calculator):
    page = calculator()
    bad = {
        "size": ["", "lots", "-5", "250.000", "25,00", "1e9", "11m", "500", "<b>"],
        "requests": ["0", "1001", "1.5"],
        "cache_write": ["1,25", "1,250", ""],
    }
    for name, texts in bad.items():
        good = field(page, name).input_value()
        for text in texts:
            field(page, name).fill(text)
            assert field(page, name).get_attribute("aria-invalid") == "true", text
            assert page.inner_text(f"#fault-{name}")
            assert totals(page)[0] == "Keep going – Correct the marked figure"
            assert not page.is_visible(".chart svg")
        field(page, name).fill(good)
    assert page.is_visible(".chart svg")


def test_a_link_to_a_model_that_is_gone_says_so(calculator):
    assert "model is not on offer" in calculator("?model=constructor").inner_text(".outcome .fp-alert")


def test_without_javascript_it_shows_the_same_opening_result_in_the_same_place(visit, site):
    pages = [
        visit(f"{site.url}calculator/", java_script_enabled=enabled, viewport={"width": 360, "height": 740})
        for enabled in (True, False)
    ]
    for part in (".totals", ".chart"):
        assert pages[0].inner_html(part) == pages[1].inner_html(part)
        assert pages[0].locator(part).bounding_box() == pages[1].locator(part).bounding_box()
    assert field(pages[1], "size").is_disabled()
    assert pages[0].evaluate("document.documentElement.scrollWidth") == 360


def test_the_stale_mark_follows_the_chosen_model(visit, tmp_path):
    report = tmp_path / "report.json"
    report.write_text(json.dumps({"facts": [{"id": "claude-code/price-input-opus-5", "status": "stale"}]}))
    site = publish(Project.own(tmp_path / "guide"), "mkdocs", "--status", str(report))
    try:
        page = visit(f"{site.url}calculator/")
        assert not page.is_visible(".outcome .stale")
        field(page, "model").select_option("opus-5")
        assert page.is_visible(".outcome .stale")
    finally:
        site.close()
