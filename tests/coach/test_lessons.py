from itertools import product

import pytest

from rentz_desktop.coach.curriculum import LESSONS
from rentz_desktop.coach.hints import hint_for
from rentz_desktop.coach.lessons import Scripted
from rentz_desktop.engine.rules import Rules

SCENES = {f"{x.key}-{n}": scene for x in LESSONS for n, scene in enumerate(x.scenes, 1)}


def questions(scene, answers):
    """Play a scene through the engine, and give the learner's view at each task."""
    now, opponents = scene.game(), scene.opponents()
    for answer in answers:
        while now.to_move != 0:
            now = now.apply(opponents[now.to_move].choose(now.view(now.to_move)))
        assert len(now.deals) == 1
        yield now.view(0)
        now = now.apply(answer)


@pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
def test_every_right_answer_is_legal_and_every_wrong_one_has_a_reason(scene):
    for answers in product(*(exercise.answers for exercise in scene.exercises)):
        for exercise, view in zip(scene.exercises, questions(scene, answers), strict=True):
            assert set(exercise.answers) <= set(view.legal)
            assert bool(exercise.otherwise) == bool(set(view.legal) - set(exercise.answers))


def test_there_is_a_lesson_for_each_contract():
    assert {str(c) for c in Rules.parse(4, {}).contracts} < {lesson.key for lesson in LESSONS}


@pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
def test_no_lesson_teaches_what_a_review_would_call_a_mistake(scene):
    answers = [exercise.answers[0] for exercise in scene.exercises]
    for answer, view in zip(answers, questions(scene, answers), strict=True):
        hint = hint_for(view)
        assert not hint.option(answer).is_worse, (answer, hint.options)


def test_the_learner_goes_out_first_in_the_rentz_lesson():
    scene = SCENES["rentz-1"]
    now = scene.game()
    players = scene.opponents() | {0: Scripted(" ".join(each.right for each in scene.exercises))}
    while not now.round_scores:
        now = now.apply(players[now.to_move].choose(now.view(now.to_move)))
    assert len(scene.exercises) == 7 and now.deals[0].table.out[0] == 0
