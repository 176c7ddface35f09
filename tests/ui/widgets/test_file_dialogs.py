import pytest

from rentz_desktop.ui.widgets.file_dialogs import ask_to_save
from tests.ui.looking import choose_file, said


@pytest.fixture
def save_as(launch, tmp_path):
    driver, chosen = launch(), []

    def save_as(typed, suffix):
        ask_to_save(driver.window, "Export", "Files", f"rentz{suffix}", chosen.append)
        choose_file(driver, tmp_path / typed)
        return driver, chosen

    return save_as


@pytest.mark.parametrize(
    ("typed", "suffix", "name"),
    [
        ("Revelion 31.12.2026", ".rentzpad", "Revelion 31.12.2026.rentzpad"),
        ("Revelion 31.12.2026", ".csv", "Revelion 31.12.2026.csv"),
        ("La dl. Popescu", ".png", "La dl. Popescu.png"),
        ("friday", ".rentz", "friday.rentz"),
        ("friday.rentz", ".rentzrules", "friday.rentz.rentzrules"),
        ("FRIDAY.PNG", ".png", "FRIDAY.PNG"),
    ],
)
def test_an_export_always_gets_its_suffix(save_as, tmp_path, typed, suffix, name):
    assert save_as(typed, suffix)[1] == [tmp_path / name]


@pytest.mark.parametrize(("answer", "is_replaced"), [("cancel", False), ("replace", True)])
def test_a_file_that_only_the_suffix_leads_to_is_not_replaced_unasked(
    save_as, tmp_path, answer, is_replaced
):
    (tmp_path / "1.2.rentz").touch()
    driver, chosen = save_as("1.2", ".rentz")
    assert "1.2.rentz" in said(driver.window.front) and not chosen
    driver.click(answer)
    assert chosen == [tmp_path / "1.2.rentz"] * is_replaced


def test_in_a_flatpak_a_name_without_its_suffix_is_chosen_again(save_as, tmp_path, monkeypatch):
    monkeypatch.setenv("FLATPAK_ID", "org.example.Rentz")
    driver, chosen = save_as("friday", ".rentz")
    assert ".rentz" in said(driver.window.front) and not chosen
    driver.click("again")
    choose_file(driver, tmp_path / "friday.rentz")
    assert chosen == [tmp_path / "friday.rentz"]
