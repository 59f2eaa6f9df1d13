# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: best_rate, label: best diagnosis rate in the smaller contest, format: ".1%"}
#     profiles:
#       smoke: {faults: [1, 11], methods: [Diagnoser, QDA], training_runs: 2, test_runs: 2}
#       paper: {test_runs: 10}
#     allowed:
#       faults: {minItems: 1, uniqueItems: true, items: {minimum: 1, maximum: 28}}
#       methods: {minItems: 1, uniqueItems: true}
#       training_runs: {minimum: 2, maximum: 50}
#       test_runs: {minimum: 2, maximum: 50}
# ---

# %% [markdown]
# # Head to head

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
# These set the smaller contest, which is computed for this page.
faults = [1, 3, 4, 10, 11, 13, 19]
methods = ["Diagnoser", "LDA-SVM", "QDA", "Boosting", "Always normal"]
training_runs = 3
test_runs = 4

# %% [markdown]
# ## At a glance
#
# Each of the five papers uses its own data, faults and split, so their numbers cannot be compared.
# Here all five meet on the same runs, with [our diagnoser](diagnoser) and with strong methods from
# elsewhere. Every method is held to the same share of false alarms, 1% of the normal rows.
#
# - **Naming faults.** The diagnoser names the right fault in {glue:text}`our_rate:.1%` of the
#   faulty rows. The best rival is {glue:text}`runner_up`, with {glue:text}`their_rate:.1%`.
#   {glue:text}`naming_verdict` The best of the five papers' methods is {glue:text}`best_paper`,
#   with {glue:text}`paper_rate:.1%`.
# - **Detecting faults that were never taught.** The diagnoser raises an alarm in
#   {glue:text}`our_detection:.1%` of the faulty rows. The best rival is {glue:text}`best_detector`,
#   with {glue:text}`their_detection:.1%`. {glue:text}`detection_verdict`
# - **Where rivals beat the diagnoser.** A neural network, the TCN, does better when a fault is
#   larger or smaller than it was in training, and boosting does better when sensors are biased.
#
# ```{glue} recorded_label
# ```

# %% tags=["hide-input"] folded="the imports"
import pandas as pd
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import tepbook
from tepbook import plots
from tepbook.book import Recording, expect, record, table
from tepbook.evaluation import fddbenchmark_metrics
from tepbook.papers import Contest, contest_results
from tepbook.papers.contest import FAILURES, SIZES, VERSION
from tepbook.papers.contest_entry import Entrant, compete
from tepbook.papers.contest_results import at_equal_false_alarms, entrants, gathered

recording = Recording("head_to_head", profile)

# %% [markdown]
# ## The rules
#
# The plant runs under Ricker's controller in mode 1, with all 28 faults. A run lasts 20 hours, and
# its fault starts at a random time between 2 and 8 hours. No two runs share their noise.
#
# - **Training.** A method learns from four runs of each class, normal operation included. We do
#   this three times, with three independent *training sets*, because a method can be lucky in its
#   data.
# - **Validation.** Each rival gets two more runs of each class, on which its settings and its alarm
#   limits are chosen. The diagnoser does without them, and holds out some of its four runs instead.
# - **Test.** Six more runs of each class are kept for the scores. We fixed the rules and the
#   settings first, and then scored these runs once.
#
# Every test fault is also in the training runs, so the diagnoser's answer *unknown* is turned off.
# The row "Diagnoser with unknown" has it on, which is the default. A method may use a row and the
# rows before it, and nothing later. The contest checks this by cutting runs short, and refuses a
# model whose earlier answers then change.
#
# ### Every rival gets the same care
#
# It is easy to beat a rival that is badly set up, so each gets three things.
#
# First, its **settings** are chosen by a climb. We move one setting at a time, up or down, for as
# long as the validation score improves. Unlike a fixed grid, a climb cannot stop at an edge with
# something better just beyond it.


# %% tags=["hide-input"]
def settings_table(track):
    tuned = contest_results.tunings(recording.gather, track=track)
    rows = []
    for name, own in tuned.items():
        chosen = [f"{k.split('__')[-1]} {v}" for k, v in own["setting"].items()]
        given = entrants(track=track)[name].given
        rows.append((name, given, ", ".join(chosen) or "–", len(own["trials"])))
    return table(pd.DataFrame(rows, columns=["rival", "reads", "chose", "trials"]))


settings_table("diagnosis")

# %% [markdown]
# Second, most rivals get their variables **scaled by normal operation**, with large values
# compressed. With a z-score over all rows, the violent faults set the scale and the faint ones
# vanish. To *whiten* is to also remove the correlations of normal operation.
#
# Third, each gets the diagnoser's **memory**. Its outputs pass through the same hidden-Markov
# filter, which adds up evidence over time. The same code then sets a limit for each fault, and
# drops the faults that look like normal operation.
#
# ## Naming faults
#
# A method can always name more faults by raising more false alarms. So we move each method's alarm
# limit until 1% of the normal test rows pass it, and compare the methods there. The *diagnosis
# rate* is the share of a fault's rows that then get the right name, averaged over the faults.

# %% caption="Diagnosis and detection rates at 1% false alarms, with 95% intervals. LRPD-MKSVM only detects." alt="Two dot plots with a row per method. The diagnoser is at the top, and its interval overlaps those of the three networks that read several rows. DEC is far behind."
results = gathered(recording.gather)
board = at_equal_false_alarms(results)
scores = board.scores().sort_values("diagnosis_rate", ascending=False)
plots.intervals(
    scores, diagnosis_rate="mean diagnosis rate", detection_rate="mean detection rate"
)


# %% tags=["remove-input"]
def verdict(lead, score):
    """The diagnoser against one rival, in words."""
    gap, low, high = (100 * lead[score + end] for end in ("", "_low", "_high"))
    if low > 0:
        return f"The diagnoser leads by {gap:.1f} points, which is more than chance."
    if high < 0:
        return f"That rival beats the diagnoser, by {-gap:.1f} points."
    side = "ahead" if gap > 0 else "behind"
    return f"The diagnoser is {abs(gap):.1f} points {side}, which could be chance."


rivals = scores[~scores.index.str.startswith("Diagnoser")]["diagnosis_rate"]
runner_up = rivals.idxmax()
best_paper = rivals[["LDA-SVM", "GA-LVW", "PLSTM-CNN", "DEC"]].idxmax()
leads = board.differences("Diagnoser")
record(
    our_rate=scores.at["Diagnoser", "diagnosis_rate"],
    runner_up=runner_up,
    their_rate=rivals[runner_up],
    best_paper=best_paper,
    paper_rate=rivals[best_paper],
    naming_verdict=verdict(leads.loc[runner_up], "diagnosis_rate"),
)

# %% [markdown]
# The intervals cover two kinds of luck. That of the test runs comes from a bootstrap (自助法), which
# resamples whole runs, since the rows of one run rise and fall together. That of the training runs
# comes from how much the three training sets differ. Three is a small number, so the intervals are
# wide.
#
# Two intervals can overlap although one method is always the better, because a hard run is hard for
# both. The next table therefore gives the *paired* differences, the diagnoser's score minus each
# rival's on the same runs. A difference is real where its interval excludes 0.

# %%
paired = board.table(against="Diagnoser").loc[rivals.index[rivals > 0]]
table(paired.iloc[:, [0, 1, 3]].rename_axis("the diagnoser minus"))

# %% tags=["remove-input"]
is_real = leads["diagnosis_rate_low"] > 0
expect(not is_real[["TCN", "LSTM-FCN", "2-D CNN"]].any(), "three networks are level")
expect(is_real[["LDA-SVM", "GA-LVW", "PLSTM-CNN", "DEC"]].all(), "the papers trail")

# %% [markdown]
# The diagnoser is ahead of the four papers' methods that name faults, by more than chance. Its lead
# over the three networks that read a window of rows is small enough to be chance. They are a
# temporal convolutional network (TCN), an LSTM beside a convolutional network (LSTM-FCN), and the
# two-dimensional CNN that the PLSTM-CNN paper uses as a rival. Notice also how well QDA, a textbook
# method, does once it has a memory.
#
# ### With the limits set beforehand
#
# A real plant has no test runs on which to place the limit. The next table shows what each method
# does under the limits that it had before the test. "Alone" are the model's own calls, with no
# filter.

# %% tags=["hide-input"]
as_set = contest_results.leaderboard(results).scores()
pairs = as_set.apply(
    lambda row: f"{row['diagnosis_rate']:.1%} at {row['false_alarm_rate']:.1%}",
    axis=1,
)
named = [name for name in scores.index if scores.at[name, "diagnosis_rate"] > 0]
both = {"alone": pairs, "with the filter": pairs.filter(like=", smoothed")}
both["with the filter"].index = both["with the filter"].index.str.removesuffix(
    ", smoothed"
)
table(
    pd.DataFrame(both)
    .join(board.costs)
    .loc[named]
    .rename_axis("rate at false alarms"),
    **{"fit (s)": ".0f", "row (µs)": ".0f"},
)

# %% tags=["remove-input"]
record(
    our_alarms=as_set.at["Diagnoser", "false_alarm_rate"],
    qda_alarms=as_set.at["QDA", "false_alarm_rate"],
)
expect(as_set.at["QDA", "false_alarm_rate"] > 0.05, "QDA alone alarms too often")

# %% [markdown]
# Alone, QDA alarms on {glue:text}`qda_alarms:.0%` of the normal rows, and no operator would leave
# it switched on. The diagnoser was asked for at most 1% and gave {glue:text}`our_alarms:.2%`. The
# times are for one fit and one row on one processor core, and leave out the climb.
#
# ### Fault by fault

# %% caption="The share of each fault's rows that gets the right name, at 1% false alarms." alt="A heat map with a row per method and a column per fault. The first faults are dark for most methods. A few, such as 16, are pale for all."
by_fault = board.by_fault()[named].drop(columns="Diagnoser with unknown")
plots.rate_map(by_fault)

# %% tags=["remove-input"]
unseen = by_fault.index[by_fault.max(axis=1) < 0.3]
record(unseen="faults " + ", ".join(map(str, unseen)))
expect(len(unseen) > 1, "some faults defeat all")

# %% [markdown]
# The methods differ on only a few faults. No method gets even 30% of {glue:text}`unseen`, so no
# score here can come near 100%.
#
# ### How many runs does it take?

# %% caption="Scores at 1% false alarms against the number of training runs. Only the point at four runs has three training sets; the other bands cover the test runs alone." alt="Two line charts against one to sixteen training runs. The methods improve with more runs, most of all between one run and four."
by_size = pd.concat(
    {
        n: at_equal_false_alarms(
            gathered(recording.gather, contest_results.LEARNERS, n)
        ).scores()
        for n in contest_results.TRAINING_SIZES
    }
)
plots.learning_curves(
    by_size,
    diagnosis_rate="mean diagnosis rate",
    detection_rate="mean detection rate",
)

# %% tags=["remove-input"]
growth = by_size["diagnosis_rate"].unstack()
record(
    best_with_one=growth.loc[1].idxmax(),
    with_one=growth.loc[1].max(),
    best_with_most=growth.loc[16].idxmax(),
    with_most=growth.loc[16].max(),
)

# %% [markdown]
# With one run of each fault, the best of these four is "{glue:text}`best_with_one`", at
# {glue:text}`with_one:.0%`. With sixteen it is "{glue:text}`best_with_most`", at
# {glue:text}`with_most:.0%`. The rivals keep the settings that they chose for four runs, and their
# two validation runs, which count for most when the training runs are few.
#
# ## Detecting faults that were never taught
#
# Most plants have no labelled faults. In this second track a method learns from 20 normal runs and
# nothing else, and gives each row a score. Its settings are chosen on the validation runs, which do
# hold faults, so the rivals get more help than a real plant could give. One of those settings is
# the number of rows over which the score is averaged. The diagnoser has its default settings.

# %% tags=["hide-input"]
settings_table("detection")

# %%
detections = gathered(recording.gather, track="detection")
watch = at_equal_false_alarms(detections)
watched = watch.scores().sort_values("detection_rate", ascending=False)
shown = ["detection rate (%)", "delay (h)", "F1", "root cause named (%)"]
table(watch.table().loc[watched.index, shown])

# %% tags=["remove-input"]
best_detector = watched["detection_rate"].drop("Diagnoser").idxmax()
beforehand = contest_results.leaderboard(detections).scores()["false_alarm_rate"]
record(
    our_detection=watched.at["Diagnoser", "detection_rate"],
    best_detector=best_detector,
    their_detection=watched.at[best_detector, "detection_rate"],
    detection_verdict=verdict(
        watch.differences("Diagnoser").loc[best_detector], "detection_rate"
    ),
    our_watch_alarms=beforehand["Diagnoser"],
    their_watch_alarms=beforehand[f"{best_detector}, smoothed"],
)

# %% [markdown]
# All of these are at 1% false alarms. The *delay* runs from the onset to the first alarm, over the
# runs that were detected. *F1* is the harmonic mean of the recall and the precision, which the next
# figure shows for every limit. The last column asks whether a method points to the right place: it
# is the share of the detected rows in which one of the three variables that it blames most is a
# *root cause*, a sensor or valve where that fault enters the plant. Those lists are in
# `fault_table`. They are model-labelled from the flowsheet, and were fixed before any method was
# scored. The isolation forest blames no variables.

# %% caption="Left: the ROC curves, which show how detection grows as more false alarms are allowed. Right: precision against recall. Three in four test rows are faulty, so even a method that always alarms has a precision of about 73%." alt="Two line charts with a line per detector. Detection rises slowly with the false alarms allowed, and precision stays near 100% until the recall passes about 75%."
plots.detection_curves(contest_results.curves(detections))

# %% tags=["remove-input"]
blames = watched["root_cause_rate"]
record(our_blame=blames["Diagnoser"], pca_blame=blames["PCA"])
expect(
    watched["delay_hours"].idxmin() == "Diagnoser", "the diagnoser is the quickest"
)
expect(watch.costs.iloc[:, 0].idxmax() != "Diagnoser", "a rival has more ROC area")

# %% [markdown]
# At 1% false alarms the detectors are close together. If more false alarms are allowed, the
# monitors pass the diagnoser, so they have the larger area under the ROC curve. They get there by
# averaging over many rows, which also makes them slower to raise the first alarm. The methods
# differ most in what they blame. The diagnoser points to a root cause in {glue:text}`our_blame:.0%`
# of the detected rows, and PCA in {glue:text}`pca_blame:.0%`.
#
# Under the limits that were set before the test, the diagnoser was too cautious and the best rival
# was not cautious enough. They gave {glue:text}`our_watch_alarms:.1%` and
# {glue:text}`their_watch_alarms:.1%` false alarms, where 1% was asked for.
#
# ## When the world differs from the training runs
#
# Now we go back to naming faults. We keep the fitted models and the limits that they had before the
# test, and change the runs. Each of these tests has one run of each class, so the bands, which need
# several, are left out.
#
# ### Faults of another size

# %% caption="Scores against the size of the faults, where 1 is the size that was taught. Fault 6, the loss of a feed, cannot be larger than 1." alt="Two line charts. The diagnosis rate peaks at the taught size and falls on either side, most steeply for the diagnoser. The detection rate keeps rising with size."
leaders = ["Diagnoser", "TCN", "LSTM-FCN", "Boosting", best_paper]
shifted = contest_results.shifted_scores({name: results[name] for name in leaders})
by_magnitude = pd.concat({size: shifted.loc[name] for name, size in SIZES.items()})
plots.learning_curves(
    by_magnitude,
    "size of the faults",
    diagnosis_rate="mean diagnosis rate",
    detection_rate="mean detection rate",
)

# %% tags=["remove-input"]
named_right = shifted["diagnosis_rate"].unstack()
doubled = named_right.loc["double strength"]
record(our_doubled=doubled["Diagnoser"], their_doubled=doubled["LSTM-FCN"])
resized = named_right.loc[[name for name, size in SIZES.items() if size != 1]]
expect((resized["TCN"] > resized["Diagnoser"]).all(), "TCN wins at other sizes")

# %% [markdown]
# Every method names a fault best at the size that it was taught. **At each of the other sizes the
# TCN beats the diagnoser.** When the faults are doubled, it names {glue:text}`our_doubled:.0%` of
# the rows correctly and LSTM-FCN names {glue:text}`their_doubled:.0%`. A likely reason is that the
# diagnoser learns how widely each fault's rows vary, so a larger fault no longer fits that
# description. If you can simulate your faults, train on several sizes.
#
# ### Sensors that fail
#
# In these runs some of the 41 sensors, drawn anew for each run, are frozen from the first quarter
# of an hour, or read three normal standard deviations too high or too low. The plant itself is
# unchanged, because only the record is wrong. A method should go on naming the faults of the
# process, so an alarm on a normal row counts as false.


# %% caption="Scores against the number of frozen sensors." alt="Two line charts against 0, 1, 3 and 9 frozen sensors, with a line for each method."
def with_failed(kind):
    tests = {n: name for name, (own, n) in FAILURES.items() if own == kind}
    return pd.concat(
        {n: shifted.loc[t] for n, t in ({0: "unchanged"} | tests).items()}
    )


panels = {"diagnosis_rate": "mean diagnosis rate", "false_alarm_rate": "false alarms"}
plots.learning_curves(with_failed("frozen"), "frozen sensors", **panels)

# %% caption="Scores against the number of biased sensors." alt="Two line charts against 0, 1, 3 and 9 biased sensors. Diagnosis falls and false alarms rise for every method."
plots.learning_curves(with_failed("biased"), "biased sensors", **panels)

# %% tags=["remove-input"]
frozen, biased = shifted.loc["9 frozen"], shifted.loc["3 biased"]
record(
    frozen_rate=frozen.at["Diagnoser", "diagnosis_rate"],
    our_biased_alarms=biased.at["Diagnoser", "false_alarm_rate"],
    their_biased_alarms=biased.at["Boosting", "false_alarm_rate"],
)
expect(
    frozen["diagnosis_rate"].idxmax() == "Diagnoser", "it bears frozen sensors best"
)
expect(biased["diagnosis_rate"].idxmax() == "Boosting", "boosting bears bias best")

# %% [markdown]
# The diagnoser notices a frozen sensor and stops using it, so with nine of them it still names
# {glue:text}`frozen_rate:.0%` of the rows. No rival has such a check, and all of them suffer. A
# bias is harder, because a shifted reading looks just like a fault. **Here boosting beats the
# diagnoser.** With three biased sensors it raises false alarms on
# {glue:text}`their_biased_alarms:.0%` of the normal rows, and the diagnoser on
# {glue:text}`our_biased_alarms:.0%`.
#
# ### Another operating mode
#
# Mode 3 makes another product. The second column tries what an engineer would try first, which is
# to shift each variable so that its normal mean matches that of mode 1.

# %% tags=["hide-input"]
modes = shifted.loc[["mode 3", "mode 3, recentred"]]
pairs = modes.apply(
    lambda row: f"{row['diagnosis_rate']:.0%} at {row['false_alarm_rate']:.0%}",
    axis=1,
)
table(pairs.unstack(0).loc[leaders].rename_axis("rate at false alarms"))

# %% tags=["remove-input"]
expect((modes["false_alarm_rate"] > 0.1).all(), "no method is usable in mode 3")

# %% [markdown]
# A model that was trained in one mode takes another mode for a fault, and alarms nearly all the
# time. Shifting the means helps, and helps the rivals more than the diagnoser, but it leaves far
# too many false alarms. The cure is to train on every mode in which the plant will run.
#
# ## A smaller contest, computed here
#
# The full contest takes about an hour on two cores, most of it for the climbs. This one has fewer
# faults and one training set, takes over the settings that were chosen there, and is computed under
# the {glue:text}`profile` profile. Change its parameters as you like.

# %%
contest = Contest(tuple(faults), training_runs, test_runs, training_sets=1)
field = entrants(n_classes=len(faults) + 1)
if unknown := set(methods) - set(field):
    raise tepbook.InputError(f"{min(unknown)} is none of {', '.join(field)}")
small = {
    name: compete(field[name], contest, setting=results[name]["setting"])
    for name in methods
}
standings = at_equal_false_alarms(small)
record(best_rate=standings.scores()["diagnosis_rate"].max())
table(standings.table().iloc[:, [0, 1, 3]])

# %% [markdown]
# ## Enter your own method
#
# One call fits any scikit-learn classifier to the full contest's runs, and sets it beside the recorded
# entrants. `WindowNetwork` makes such a classifier of a PyTorch module.
#
# ```python
# from sklearn.pipeline import make_pipeline
# from torch import nn
# from tepbook.book import challenge
# from tepbook.methods import NormalScaler, WindowNetwork
#
# net = nn.Sequential(nn.Flatten(), nn.LazyLinear(128), nn.ReLU())
# net.append(nn.Linear(128, 29))
# scaler = NormalScaler().set_output(transform="pandas")
# model = make_pipeline(scaler, WindowNetwork(net, window=8))
# board = challenge(model, name="mine")
# board.table(against="mine")  # its lead over each of the others
# board.to_latex("contest.tex")  # or to_csv
# ```
#
# A detector, such as `IsolationForest()`, goes to the second track by the same call. The result also
# holds the fitted `model` and its `confusion` matrix, and `shifts=True` adds the tests of other
# fault sizes, failed sensors and another mode. Quote the contest as version {glue:text}`version`,
# checksum {glue:text}`checksum`.
#
# ## What to use when
#
# | Your situation | Use | Because |
# |---|---|---|
# | Labelled faults in time series | [The diagnoser](diagnoser) | It is at least level with the best rivals here, with nothing to tune |
# | Faults that vary in size, or sensors that may be biased | A TCN, or boosting on window features | They lose less than the diagnoser when the runs change |
# | No labelled faults, on a steady plant | [A monitor](monitoring) whose score is averaged over time | It needs normal data only |
# | No labelled faults, on a plant with modes or drift | The diagnoser without labels | It held its false alarms on [real plants](real_plants), where the monitors did not |
# | Single rows with no order, such as laboratory samples | QDA, then [LDA-SVM](lda_svm) | QDA is quick and sees changes of spread; LDA gives a picture |
# | Several modes, and you need only an alarm | [LRPD-MKSVM](lrpd_mksvm), trained on every mode | It compares each row with its own neighbours |
# | Few sensors can be kept | [GA-LVW](ga_lvw) | It searches for a good subset of the real sensors |
# | An unlabelled archive of upsets | k-means, then [DEC](dec) | Clusters are a start for labelling, not a diagnosis |
#
# Whatever you choose, test it on whole runs that it has not seen, and report its false alarms.
#
# ## Exercises
#
# ```{exercise} A challenger
# :label: contest-challenger
#
# Enter linear discriminant analysis on window features in the smaller contest. Is its difference from
# each entrant larger than chance?
# ```
#
# ```{solution-start} contest-challenger
# :class: dropdown
# ```

# %%
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from tepbook.methods import WindowFeatures

mine = make_pipeline(WindowFeatures(), StandardScaler(), LinearDiscriminantAnalysis())
joined = at_equal_false_alarms(small | {"mine": compete(Entrant(mine), contest)})
table(joined.table(against="mine").iloc[:, [0, 1]].rename_axis("mine minus"))

# %% [markdown]
# A difference is real where its interval excludes 0. Pairing matters: a run in which the fault is slow
# to show is hard for every method, and that shared luck cancels in the difference.
#
# ```{solution-end}
# ```
#
# ```{exercise} A flattering metric
# :label: contest-flattering
#
# The fddbenchmark package reports a *correct diagnosis rate*, `CDR_total`, among the rows that raised
# an alarm. Make QDA answer only when it is all but certain, and watch that score.
# ```
#
# ```{solution-start} contest-flattering
# :class: dropdown
# ```

# %%
qda = field["QDA"].model.fit(contest.train.X, contest.train.y)
sureness, calls = (
    qda.predict_proba(contest.test.X).max(axis=1),
    qda.predict(contest.test.X),
)
timid = {}
for needed in (0, 0.9, 0.999999):
    scored = tepbook.evaluation.evaluate_predictions(
        calls * (sureness > needed), contest.test
    )
    timid[str(needed)] = fddbenchmark_metrics(scored) | {
        "ours": scored.diagnosis_rate
    }
timid = pd.DataFrame(timid).T.rename_axis("probability needed")
table(
    timid.rename(columns={"ours": "diagnosis_rate"}),
    **dict.fromkeys(["TPR", "FPR", "CDR_total", "diagnosis_rate"], ".1%"),
    ADD=".2f",
    ADD_samples=".1f",
    undetected_runs=".0f",
)

# %% tags=["remove-input"]
change = timid.iloc[-1] - timid.iloc[0]
expect(change["CDR_total"] > 0 > change["ours"], "the two scores move apart")

# %% [markdown] assumes="defaults"
# `CDR_total` rises while the share of faulty rows that get the right answer falls. A score that counts
# only the rows that a method chose to answer must be read beside its detection rate, `TPR`.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} Rows are not trials
# :label: contest-rows
#
# A binomial interval treats each test row as an independent trial. Compare its width with that of the
# interval over runs, for the diagnoser in the full contest.
# ```
#
# ```{solution-start} contest-rows
# :class: dropdown
# ```

# %%
ours = scores.loc["Diagnoser"]
rows = board.tallies["Diagnoser"].query("training_set == 0")["faulty"].sum()
rate = ours["diagnosis_rate"]
over_rows = 1.96 * (rate * (1 - rate) / rows) ** 0.5
over_runs = (ours["diagnosis_rate_high"] - ours["diagnosis_rate_low"]) / 2
print(f"over rows ±{over_rows:.2%}, over runs ±{over_runs:.2%}")

# %% tags=["remove-input"]
expect(over_runs > 2 * over_rows, "the interval over rows is far too narrow")

# %% [markdown]
# The interval over rows is far too narrow. A missed fault is missed for hundreds of rows together, so
# the real number of trials is closer to the number of runs.
#
# ```{solution-end}
# ```

# %% tags=["remove-input"]
record(
    profile=profile,
    recorded_label=recording.label(),
    version=VERSION,
    checksum=results["Diagnoser"]["checksum"],
)
