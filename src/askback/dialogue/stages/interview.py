"""The interviewer: it asks, acknowledges and keeps the results to itself."""


from askback.bank.lesson import arguments
from askback.bank.mentions import named
from askback.dialogue import costs, grading, hints, posing, proposals, shifts, submissions
from askback.dialogue.messages import Message
from askback.dialogue.scene import Scene
from askback.dialogue.stages import cost
from askback.dialogue.state import Task
from askback.domain.checks import Name
from askback.domain.evidence import Finding
from askback.domain.turn import Text, Verbatim
from askback.domain.values import show


def acknowledge(scene: Scene) -> None:
    scene.say(scene.vary("Okay.", "Noted.", "I have that.", "Understood.", "Thank you.", "Mm-hm."))


def take_code(scene: Scene, code: str) -> None:
    judgement = submissions.weigh(scene, code)
    scene.evidence.passing_code, scene.evidence.measurement = "", None
    if judgement.verdict == "passed":
        submissions.credit(scene, code, submissions.measure(scene, code))
    elif judgement.right_when_small:
        scene.evidence.measurement = submissions.measure(scene, code)
    scene.say(scene.vary("I have your code.", "I will go by this version.", "I have the new one."))
    scene.drop("approach", "code")


def begin_solve(scene: Scene, task: Task) -> None:
    if task.topic == "approach":
        scene.ask(
            scene.vary(
                "Ask me anything about the problem. When you are ready: how would you solve it?",
                "So, how would you go about it now?",
            )
        )
    else:
        name = scene.desk.draft_name(scene.state)
        scene.ask(
            f"Please write it, in {name} (/edit opens it, /run hands it in) or pasted here.", "code"
        )


def hear_solve(scene: Scene, task: Task, message: Message) -> None:
    if message.intent in hints.ASKING_FOR_HELP and scene.once("cannot start"):
        shifts.downshift(scene, "getting started is the gap")
    elif message.intent != "words":
        scene.done()
    elif task.topic == "approach":
        scene.evidence.words["approach"] = message.text
        scene.done()
        acknowledge(scene)
        lesson, terms = scene.lesson, named(message.text)
        if terms and not terms & proposals.workable_terms(lesson):
            scene.first(Task("family", "approach", task.section))
    else:
        task.fumbles += 1
        if task.fumbles > 2:
            return scene.done()
        scene.prompt(
            scene.vary(
                "Go ahead with the code when you are ready.",
                "Send the code, or /skip to go on without it.",
            )
        )
    return None


def begin_family(scene: Scene, task: Task) -> None:
    """A name in passing is not enough to call an approach misguided, so this asks outright."""
    accept = tuple(sorted(proposals.workable_terms(scene.lesson)))
    check = Name(
        ask="Which one technique or structure is that built on?", explain="", accept=accept
    )
    posing.ask(scene, task, grading.Posed(check))


def hear_family(scene: Scene, task: Task, message: Message) -> None:
    assert task.posed
    outcome = grading.grade(task.posed, message.text).outcome
    scene.done()
    if outcome == "miss":
        scene.found_gap("concept:pattern")
        shifts.downshift(scene, "that approach is from another family than this problem needs")
    else:
        acknowledge(scene)


def begin_edges(scene: Scene, task: Task) -> None:
    """Known weaknesses come first, and an input that their code fails is always among them."""
    lesson, judgement = scene.lesson, scene.evidence.judgement
    weak = {probe.gap for probe in scene.state.briefing.probes}
    edges = list(lesson.edge_cases)
    scene.rng().shuffle(edges)
    edges.sort(key=lambda each: each.gap not in weak)
    cases = [(arguments(each.input), each.gap, each.why) for each in edges[:3]]
    for mistake in lesson.mistakes:
        if mistake.gap in weak and all(gap != mistake.gap for _, gap, _ in cases):
            cases.insert(0, (scene.lab.counterexample(mistake.function).input, mistake.gap, ""))
    cases = cases[:3]
    failing = judgement.counterexample if judgement else None
    if (
        judgement
        and failing
        and len(show(failing.input, 400)) < 300
        and all(failing.input != each[0] for each in cases)
    ):
        cases[-1] = (failing.input, judgement.gap or "", "")
    scene.done()
    scene.first(
        *(
            Task("edge", "edge", task.section, input=values, gap=gap, text=why)
            for values, gap, why in cases
        )
    )


def begin_edge(scene: Scene, task: Task) -> None:
    assert task.input is not None
    if posing.can_be_typed(scene.lesson, task.input, scene.lab.expected(task.input)):
        return posing.put_input(scene, task, task.input, gap=task.gap, explain=task.text)
    question = scene.vary(
        "What needs care with this input?", "How would you handle this one?", "And what about this?"
    )
    return scene.ask(
        [Text(question, "question"), Verbatim(posing.shown_input(scene.lesson, task.input))]
    )


def begin_exam(scene: Scene, task: Task) -> None:
    assert task.check
    posing.put(scene, task, task.check)


def hear_exam(scene: Scene, task: Task, message: Message) -> None:
    posed = task.posed
    task.first_answer = message.text
    if posed is None:
        assert task.input is not None
        given, key = (
            posing.shown_input(scene.lesson, task.input),
            show(scene.lab.expected(task.input)),
        )
        return _settle(
            scene, Finding("edge", given, message.text, f"`{key}`", None, task.gap, task.text)
        )
    graded = posing.grade(scene, task, posed, message.text) if message.intent == "words" else None
    if graded and graded.outcome == "unreadable" and not task.fumbles:
        task.fumbles += 1
        form = grading.form_wanted(posed)
        return scene.prompt(
            scene.vary(
                f"Could you give me that as {form}?", f"I need {form}, please.", f"As {form}?"
            )
        )
    # "Which kind, exactly?" would be a hint, so the right family is enough here.
    enough = ("right", "partly") if isinstance(posed.check, Name) else ("right",)
    found = posing.finding(task, posed, bool(graded and graded.outcome in enough))
    return _settle(scene, found, answered=bool(graded and graded.outcome != "unreadable"))


def begin_cost(scene: Scene, task: Task) -> None:
    own = scene.evidence.measurement is not None
    if task.topic == "best":
        return (
            scene.ask("What is the best time that any solution can reach?", "complexity")
            if own and not scene.lesson.maths
            else scene.done()
        )
    subject = "your solution" if scene.evidence.code else "the best solution"
    letters = (
        cost.letters(scene)
        if len(scene.lesson.sizes) > 1 or costs.per_call(scene.lesson)
        else "Say what n stands for."
    )
    return scene.ask(
        f"What are the time and space complexity of {subject}, counting what any builtins cost? {letters}",
        "complexity",
    )


def hear_cost(scene: Scene, task: Task, message: Message) -> None:
    wanted = cost.open_parts(task)
    said = costs.claimed(message.text, wanted) if message.intent == "words" else {}
    scene.evidence.words.setdefault(task.topic, message.text)
    rulings = {part: cost.rule(scene, task, claim, part) for part, claim in said.items()}
    if "which size" in rulings.values() and scene.once("exam sizes"):
        return scene.prompt(f"Could you put that in terms of {' and '.join(scene.lesson.sizes)}?")
    # Code that does not work has no measurement to contradict its author with.
    unmeasured = task.topic == "cost" and scene.evidence.code and not scene.evidence.measurement
    for part, ruling in rulings.items():
        right = (
            None
            if ruling == "undecided" or (unmeasured and ruling != "right")
            else ruling == "right"
        )
        cost.settle(scene, task, part, str(said[part]), right)
    task.fumbles += not said
    if (left := cost.open_parts(task)) and message.intent == "words" and task.fumbles < 2:
        return scene.prompt(
            f"And the {left[0]}?" if said else scene.vary("In big-O, please?", "As O(…)?")
        )
    for part in left:
        cost.settle(scene, task, part, message.text, False)
    scene.done()
    acknowledge(scene)
    times = [each for each in scene.evidence.findings if each.gap == "complexity:time"]
    if task.topic == "best" and said and [each.right for each in times[-2:]] == [False, False]:
        shifts.downshift(scene, "the same point has come up twice", times[-2])
    return None


def begin_discuss(scene: Scene, task: Task) -> None:
    related = "Name two other problems that share that pattern."
    scene.ask(related if task.topic == "related" else scene.lesson.variation.question)


def hear_discuss(scene: Scene, task: Task, message: Message) -> None:
    if message.intent == "words":
        scene.evidence.words[task.topic] = message.text
    if task.topic == "related":
        scene.note(_related(scene, message))
    scene.done()
    acknowledge(scene)


def _related(scene: Scene, message: Message) -> Finding:
    """A problem that the bank does not know may be a fine answer, so it is not held against them."""
    lesson = scene.lesson
    others = [card for card in scene.desk.problems_named(message.text) if card.slug != lesson.slug]
    sharing = [
        card
        for card in others
        if set(card.techniques) & set(lesson.techniques) or card.slug in lesson.related
    ]
    right = True if len(sharing) >= 2 else None
    if message.intent != "words" or (len(others) >= 2 and not sharing):
        right = False
    titles = {card.slug: card.title for card in scene.desk.cards()}
    key = ", ".join(titles.get(slug, slug.replace("-", " ").title()) for slug in lesson.related)
    return Finding(
        "related", "Problems with the same pattern", message.text, key, right, "concept:pattern"
    )


def _settle(scene: Scene, found: Finding, *, answered: bool = False) -> None:
    earlier = [
        each for each in scene.evidence.findings if each.gap == found.gap and each.right is False
    ]
    scene.note(found)
    scene.done()
    acknowledge(scene)
    if (
        answered
        and found.right is False
        and found.topic == "edge"
        and found.gap
        and earlier
        and scene.once("twice")
    ):
        shifts.downshift(scene, "the same point has come up twice", found)
