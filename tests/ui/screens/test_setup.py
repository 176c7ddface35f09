"""The dialog that sets up a match."""

from rentz_desktop.engine.rules import Preset
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.screens.setup.new_match import set_up_real_cards
from rentz_desktop.ui.widgets.players_form import usual_players
from tests.ui.looking import said


def test_a_table_for_real_cards_starts_from_the_shared_one_and_is_remembered_apart(launch):
    driver, started = launch(), []
    window, shared = driver.window, SavedSetup(usual_players(2), Preset.TABLE_OF_200)
    window.preferences.change(shared_table=shared)
    set_up_real_cards(window, window.preferences, lambda *t: started.append(t), can_save=True)
    assert not {"Who plays seat 1", "Open hands"} & {*said(window.front).splitlines()}
    window.front.seats.rows[2].name.setText("Bunica")
    window.front.first_chooser.setCurrentText("Bunica")
    driver.click("deal")
    [(players, rules, first_chooser)] = started
    assert all(player.is_human for player in players)
    assert (players[first_chooser].name, rules) == ("Bunica", shared.rules)
    settings = launch().window.preferences.settings
    assert (settings.real_cards_table.players, settings.shared_table) == (players, shared)
