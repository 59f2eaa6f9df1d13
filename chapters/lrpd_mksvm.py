# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: mixed_accuracy, label: accuracy of the mixed kernel, format: ".1%"}
#     profiles:
#       smoke: {faults: [1], delta_grid: [0.1], c_grid: [1], d_grid: [1], r_grid: [0.5], sound_seeds: 1}
#       paper: {n_seeds: 5, sound_seeds: 5}
#     allowed:
#       faults: {minItems: 1, uniqueItems: true, items: {minimum: 1, maximum: 28}}
#       modes: {minItems: 1, uniqueItems: true, items: {minimum: 1, maximum: 6}}
#       r: {minimum: 0, maximum: 1}
#       delta: {exclusiveMinimum: 0}
#       c: {type: number, minimum: 0}
#       d: {minimum: 1, maximum: 6}
#       delta_grid: {minItems: 1, items: {exclusiveMinimum: 0}}
#       c_grid: {type: array, minItems: 1, items: {type: number, minimum: 0}}
#       d_grid: {minItems: 1, items: {minimum: 1, maximum: 6}}
#       r_grid: {minItems: 1, items: {minimum: 0, maximum: 1}}
#       formula: {enum: [relative, density, z-score]}
#       k: {minimum: 2, maximum: 75}
#       sample_minutes: {type: number, exclusiveMinimum: 0, maximum: 30}
#       seed: {minimum: 0, maximum: 1000000000}
#       n_seeds: {minimum: 1, maximum: 100}
#       sound_seeds: {minimum: 1, maximum: 100}
# ---

# %% [markdown]
# # LRPD-MKSVM

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
faults = [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
modes = [1, 3]
r = 0.5  # the mixed kernel, by default the paper's: its RBF part's weight,
delta = 0.1  # that part's δ,
c = 1  # the polynomial's offset
d = 1  # and its degree
delta_grid = [0.01, 0.1, 1]
c_grid = [1, 2, 3]
d_grid = [1, 2, 3]
r_grid = [0.25, 0.5, 0.75]
formula = "relative"  # of LRPD; or "density" or "z-score"
k = 30  # neighbours
normal_reference = False  # True takes neighbours from the normal rows only
delta_is_width = True  # False reads δ as scikit-learn's gamma
tune_rivals = True  # False gives the single kernels the mixture's values
one_classifier = False  # True fits one detector to all the faults
sample_minutes = 3
with_commands = False  # True adds the valve commands to the 41 measurements
seed = 0
n_seeds = 1  # that this run computes as published
sound_seeds = 2

# %% [markdown]
# ## At a glance
#
# A plant that makes several grades of product has several *modes*, and a reading that is normal in
# one is alarming in another. Li Yuan and Li Rong, of Shenyang University of Chemical Technology,
# first replace each reading by its local relative probability density (LRPD, 局部相对概率密度), which
# means the same in every mode. A multi-kernel support vector machine (MKSVM, 多核支持向量机) then
# tells normal rows from faulty ones. It detects faults and does not name them.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# The mixed kernel's gain over the RBF kernel comes back, because at the paper's widths that rival
# calls every row faulty. Its gain over the polynomial kernel does not. LRPD itself is a good idea,
# if it takes its neighbours from normal rows. The verdicts rest on recorded trials with five seeds.

# %% [markdown]
# The paper's equations for LRPD are lost, so **ours is a reconstruction**. Its tables and figures
# are not available either, and we could not confirm its journal or year.

# %% tags=["hide-input"] folded="the imports"
from dataclasses import replace

import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, SpecificationCurve, expect, record, table
from tepbook.methods import LRPD, MultiKernelSVC
from tepbook.papers import lrpd_mksvm as paper
from tepbook.papers import tabulate

ledger, recording = Ledger(paper.PAPER, globals()), Recording("lrpd_mksvm", profile)
curve = SpecificationCurve(paper, recording, globals())
reading = paper.Reading.of(globals())

# %% [markdown]
# ## The method
#
# ### LRPD asks: is this usual *here*?
#
# Take a row $x$ and find its $k$ nearest training rows, $N(x)$. They come from the same mode,
# since the modes lie far apart. For variable $j$, let $s_j$ be their standard deviation. A kernel
# estimate of the density at $x_j$ is
#
# $$
# p_j(x) = \frac{1}{k} \sum_{u \in N(x)} \frac{1}{s_j \sqrt{2\pi}}
# \exp\left( -\frac{(x_j - u_j)^2}{2 s_j^2} \right) .
# $$ (lrpd-density)
#
# A quiet mode has higher densities than a noisy one, so we divide by the neighbours' own:
#
# $$
# \operatorname{LRPD}_j(x) = p_j(x) \Big/ \frac{1}{k} \sum_{u \in N(x)} p_j(u) .
# $$ (lrpd-relative)
#
# The result is near 1 for a usual value in any mode, and falls to 0 for an unusual one, whether too
# high or too low. A training row is not its own neighbour. This fits what the text does say: that the
# result is a matrix, that it is *relative*, and that test rows have an equation of their own.
#
# The neighbours can come from all the training rows, or from the normal ones only. The text does not set
# the faulty rows aside, so as published we use all. The library, and this figure, use the normal ones.

# %% tags=["hide-input"] assumes="defaults" caption="Two variables before and after LRPD. The modes, far apart on the left, fall on top of each other on the right, and the fault moves to an edge." alt="Two scatter plots. On the left each mode is a separate small cloud. On the right the normal clouds overlap and the faulty rows lie along an axis."
shown = tepbook.Runs.concat(
    tepbook.simulate(1, control="ricker", mode=mode, hours=18, seed=seed)
    for mode in modes
)
lrpd = LRPD(n_neighbors=k, formula=formula).set_output(transform="pandas")
pair = ["xmeas_1", "xmeas_4"]
after = lrpd.fit_transform(shown.X.filter(like="xmeas"), shown.y)[pair]
plots.mode_clouds(
    {
        "As measured": shown.X[pair].set_axis(
            ["A feed (kscm/h)", "A and C feed (kscm/h)"], axis=1
        ),
        "After LRPD": after.set_axis(["A feed", "A and C feed"], axis=1),
    },
    shown,
)

# %% [markdown]
# ### Two kernels in one
#
# The [LDA-SVM chapter](lda_svm) explains the SVM and its kernel. An RBF kernel is *local*: a training
# row speaks only for its surroundings, so it can learn fine detail. A polynomial kernel is *global*:
# every row has a say everywhere, so it carries over to new ground. A weighted sum of kernels is a
# kernel too, and the paper hopes for the best of both:
#
# $$
# K(z, z') = r \exp\left( -\frac{\lVert z - z' \rVert^2}{2 \delta^2} \right)
# + (1 - r) \left( z \cdot z' + c \right)^d .
# $$ (mixed-kernel)

# %% tags=["hide-input"] caption="How much a row at z counts for a row at 0.2. The RBF kernel ignores distant rows and the polynomial does not. Their mixture is a slope with a spike." alt="Three panels of curves: bell shapes of different widths, rising polynomials of degrees 1 to 4, and rising lines with a spike at 0.2."
plots.kernel_curves(
    {
        "RBF": {
            f"δ = {width}": MultiKernelSVC(r=1, gamma=0.5 / width**2).kernel
            for width in (0.1, 0.2, 0.4)
        },
        "Polynomial": {
            f"d = {n}": MultiKernelSVC(r=0, degree=n).kernel for n in (1, 2, 3, 4)
        },
        "Mixed": {
            f"r = {w}": MultiKernelSVC(r=w, gamma=50).kernel for w in (0.2, 0.5, 0.8)
        },
    },
    point=0.2,
)

# %% [markdown]
# | Symbol | Meaning | In the library |
# |---|---|---|
# | $k$ | neighbours | `LRPD(n_neighbors=…)` |
# | $p_j$, $\operatorname{LRPD}_j$ | density, relative density | `formula="density"`, `"relative"` |
# | $r$ | weight of the RBF part | `MultiKernelSVC(r=…)` |
# | $\delta$ | its width | `gamma` $= 1 / (2\delta^2)$ |
# | $c$, $d$ | offset and degree | `coef0`, `degree` |

# %% tags=["remove-input"] caption="The procedure. New rows are compared with the stored training rows, and scaled with the training statistics." alt="A flow chart. Offline: history of all modes, LRPD, z-scores, a multi-kernel SVM. Online: a new row goes through the same steps and is called normal or faulty."
plots.flow_chart(
    {
        "Offline": ["History of\nall modes", "LRPD", "Fit z-scores", "Fit the SVM"],
        "Online": ["New row", "Its LRPD", "z-score", "Normal\nor faulty"],
    },
    links=[
        ("LRPD", "Its LRPD"),
        ("Fit z-scores", "z-score"),
        ("Fit the SVM", "Normal\nor faulty"),
    ],
)

# %% [markdown]
# ## The experiment as published
#
# ### The data
#
# The plant has six modes, which differ in the ratio of the two products and in the rate of
# production. The paper uses modes 1 and 3. Only Ricker's controller can hold them.

# %% tags=["hide-input"]
operating = tepbook.plant.mode_table().loc[1:].iloc[:, :2]
table(operating.set_axis(["G to H, by mass", "production (m³/h)"], axis=1))

# %% [markdown] assumes="sample_minutes"
# For each fault and mode we simulate one run to train on and another to test on, each with 160 normal
# rows and then 200 faulty ones. A run is shorter if the plant shuts down.

# %%
tasks = reading.tasks(faults, modes, seed)

tests = tepbook.Runs.concat(test for _, test in tasks.values())
rows = tests.per_row("fault").value_counts()
table(
    tepbook.plant.fault_table("ricker")
    .loc[faults, ["disturbs", "kind"]]
    .assign(test_rows=rows)
)

# %% [markdown]
# ### The grid search
#
# The paper searches $r$, $\delta$, $c$ and $d$ together, and does not say what it scores them on. We
# score them on held-out blocks of the training runs, averaged over the faults.

# %%
grid = {"r": r_grid, "delta": delta_grid, "c": c_grid, "d": d_grid}
ranking = paper.search(reading, tasks, grid, tepbook.BlockFolds(2))

points = pd.DataFrame(ranking["kernel"].tolist()).assign(accuracy=ranking["accuracy"])
by_degree = points.groupby("d")["accuracy"].agg(worst="min", best="max")
table(by_degree, worst=".1%", best=".1%")

# %% tags=["remove-input"]
record(n_points=len(points))
expect(
    by_degree.at[1, "worst"] > by_degree["best"].max() - 0.01,
    "degree 1 is as good as any",
)

# %% [markdown] assumes="defaults"
# Over the {glue:text}`n_points` points, the paper's degree of 1 is as good as any, and at that
# degree $r$, $\delta$ and $c$ hardly matter. We go on with the paper's own choice for the mixed
# kernel, and search for the two single kernels, whose chosen values it does not give.

# %% [markdown]
# ### Three kernels

# %%
plan = paper.plan(globals(), range(seed, seed + n_seeds), paper.CURVE)
now = tabulate(plan, recording.compute(paper.trial, [call for _, call in plan]))
ledger.add_all(paper.findings(now))

overall = paper.rates_of(now).groupby("method", sort=False).mean()
record(mixed_accuracy=overall.at["mixed", "accuracy"])
table(overall.rename_axis("kernel"), **dict.fromkeys(overall, ".1%"))

# %% [markdown]
# The recorded trials repeat this with five seeds, and also try the mixed kernel without LRPD.

# %% tags=["hide-input"] caption="Accuracy on each fault's test rows, averaged over five seeds. Calling every row faulty scores 56%." alt="A heat map with a row for each kernel and one for the mixed kernel without LRPD. The RBF row is 56 throughout, and the polynomial and mixed rows are nearly the same."
with_lrpd, without_lrpd = (
    paper.rates_of(curve.declared.trials, s) for s in paper.STUDIES
)
both = pd.concat([with_lrpd, without_lrpd.rename({"mixed": "mixed, no LRPD"})])
accuracy = (
    both["accuracy"]
    .groupby(["fault", "method"], sort=False)
    .mean()
    .unstack(sort=False)
)
plots.rate_map(accuracy, "accuracy (%)")

# %% tags=["remove-input"]
mean = accuracy.mean()
record(mixed=mean["mixed"], polynomial=mean["polynomial"])
expect(
    abs(mean["mixed"] - mean["polynomial"]) < 0.01,
    "the mixed kernel adds next to nothing to a polynomial one",
)

# %% [markdown] assumes="defaults"
# The mixed kernel scores {glue:text}`mixed:.1%` and the polynomial kernel
# {glue:text}`polynomial:.1%`, while the RBF kernel fails outright. The decision
# values below show how. On fault 1, a plain step, LRPD even does harm: with faulty rows among the
# neighbours, a settled fault looks as usual as normal operation does.

# %% tags=["hide-input"] caption="Decision values on the test rows, one mode after the other. Grey rows are normal and coloured rows are faulty." alt="Scatter plots of decision values for three kernels. The RBF values are one flat line above zero. The polynomial and mixed values scatter widely, and are higher for faulty rows than for normal ones."
stated = {"r": r, "delta": delta, "c": c, "d": d}
pictured = [task for task in (1, 13) if task in tasks] or list(tasks)[:1]
decisions, pictured_runs = {}, {}
for task in pictured:
    train, test = tasks[task]
    pictured_runs[f"Fault {task}"] = test
    decisions[f"Fault {task}"] = {
        kernel: reading.detector(**stated | {"r": weight})
        .fit(train.X, paper.is_faulty(train))
        .decision_function(test.X)
        for kernel, weight in {"RBF": 1, "polynomial": 0, "mixed": r}.items()
    }
plots.detections(decisions, pictured_runs)

# %% tags=["remove-input"]
from scipy.spatial.distance import cdist

preparation = reading.preparation().fit(train.X, paper.is_faulty(train))
gaps = cdist(preparation.transform(test.X), preparation.transform(train.X))
record(nearest_gap=np.median(gaps.min(axis=1)))
expect(
    with_lrpd["false_alarm_rate"].xs("RBF", level="method").mean() > 0.95,
    "the RBF kernel calls every row faulty",
)

# %% [markdown] assumes="defaults"
# A test row's nearest training row is typically {glue:text}`nearest_gap:.1f` units away. At that
# distance an RBF kernel of the paper's widths is zero or nearly so, so the SVM answers with the larger
# class: "faulty". That agrees with the paper's remark that it detects well and raises many false
# alarms. For the same reason the RBF half of the mixed kernel says nothing about a new row. What
# remains is the polynomial.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | The formula | `formula` | {eq}`lrpd-relative`: the method's name says *relative* |
# | Neighbours | `k` | 30: enough for a spread, and far fewer than a mode's rows |
# | Their source | `normal_reference` | All training rows, since the text sets none aside |
# | The meaning of $\delta$ | `delta_is_width` | A width, as in the usual way to write a Gaussian |
# | The single kernels | `tune_rivals` | Searched over the values that the text lists |
# | Detectors | `one_classifier` | One per fault: the training set has 200 faulty rows per mode |
# | Sampling, variables | `sample_minutes`, `with_commands` | The customary 3 minutes; the 41 measurements |
#
# We chose the source of the neighbours after we had seen results for both options.
#
# ### Where we depart from the paper
#
# - Its equations for LRPD and for the mixed kernel are lost, and ours are written from its prose.
# - It does not say how its data were simulated. We use Ricker's controller, and a new seed for
#   every run.
# - We score the grid on held-out blocks of the training runs, and give the weight $r$ a grid of our
#   own.
#
# We know of no other implementation of LRPD to compare ours with. Our mixed-kernel SVM gives all
# 7,200 test rows of one seed the same labels as scikit-learn's SVM does with a sum of its own two
# kernels.
#
# ### Other readings
#
# A [specification curve](curves) shows the headline result under many readings at once.

# %% tags=["hide-input"] caption="The mixed kernel's gains in accuracy, under the declared reading and 24 others. Each column is a reading, and the dots below show its choices. Bars are one standard deviation over the seeds." alt="Two panels of points. The gain over RBF rises from below zero to 30 points and crosses the paper's line. The gain over the polynomial stays near zero, except in two readings where the other gain is absent."
plots.specification_curve(curve)

# %% tags=["remove-input"]
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others)
curve.summary()

# %% tags=["remove-input"]
curve.ranking()

# %% [markdown] assumes="defaults"
# Each of the paper's two gains appears under some reading, but never together with the other. With
# $\delta$ as a width, the RBF kernel is useless, so the mixture beats it and equals the polynomial.
# With $\delta$ as gamma, the RBF kernel works and the mixture can beat the polynomial, but then the
# RBF kernel alone does as well. The paper's pair could come from a formula that we have not thought
# of, or from a polynomial rival with a poor degree.

# %% tags=["remove-input"]
gaps = (curve.results - curve.claim.reported).abs() <= curve.claim.tolerance
expect(gaps.any().all() and not gaps.all(axis=1).any(), "each gain appears alone")
curve.commands()

# %% tags=["remove-input"]
recording.label()

# %% [markdown]
# ## Under the sound protocol
#
# From here on LRPD takes its neighbours from the normal rows, because among faulty neighbours a fault
# looks usual. Each fault and mode has two runs to train on and two to test on. All three kernels are tuned by
# holding out whole runs, over widths that suit the data. Beside them stand logistic regression, and
# two baselines without LRPD: quadratic discriminant analysis (QDA), and always raising the alarm.

# %% caption="Accuracy and false alarms, averaged over the faults. Bars are means and dots are seeds." alt="Bar charts of accuracy and false alarms for three kernels, logistic regression and two baselines."
reading = replace(reading, normal_reference=True)
unprepared = replace(reading, formula="none")  # z-scores only
wide = {
    "RBF": {"r": [1], "delta": [3, 10, 30]},
    "polynomial": {"r": [0], "d": [1, 2]},
    "mixed": {"r": [0.5, 0.99], "delta": [3, 10]},
}


def soundly(reading, tasks):
    cv = tepbook.RunFolds(2)
    models = {
        name: paper.best(reading, tasks, grid, cv) for name, grid in wide.items()
    }
    models["logistic regression"] = LogisticRegression(max_iter=1000)
    if reading is unprepared:
        models["QDA"] = QuadraticDiscriminantAnalysis(reg_param=1e-4, tol=0)
        models["always faulty"] = DummyClassifier(strategy="constant", constant=1)
    return paper.score(reading, tasks, models)


seeds = range(seed, seed + sound_seeds)
more_runs = {s: reading.tasks(faults, modes, s, n_runs=2) for s in seeds}
sound, sound_without = (
    pd.concat({s: soundly(own, more_runs[s]) for s in seeds}, names=["seed"])
    for own in (reading, unprepared)
)
named = sound_without.rename(lambda name: f"{name}, no LRPD", level="method")
means = pd.concat([sound, named]).groupby(["method", "seed"], sort=False).mean()
plots.comparison(means, accuracy="accuracy", false_alarm_rate="false alarms")

# %% tags=["remove-input"]
ledger.add_all(paper.findings_of_rates(sound, sound_without), sound=True)
overall = means["accuracy"].groupby("method").mean()
record(sound_mixed=overall["mixed"], sound_qda=overall["QDA, no LRPD"])
expect(
    overall["mixed"] < overall[["RBF", "polynomial"]].max() + 0.02,
    "the mixed kernel does not clearly beat the better single one",
)

# %% [markdown] assumes="defaults"
# With a sensible width the RBF kernel recovers, and mixing gains nothing clear over the better single
# kernel. The mixed kernel scores {glue:text}`sound_mixed:.1%`, and QDA on the plain readings
# {glue:text}`sound_qda:.1%`: a covariance for each class also notices a rise in noise.

# %% [markdown]
# ### All six modes, and a mode never seen
#
# LRPD's promise is that a detector need not care about the mode. First we give it all six at once.

# %%
all_modes = reading.tasks(faults, range(1, 7), seed)
six = {
    label: paper.score(each, all_modes, {"mixed": stated}).mean()
    for label, each in {"with LRPD": reading, "without": unprepared}.items()
}
six = pd.DataFrame(six).T.rename_axis("six modes")
table(six, **dict.fromkeys(six, ".1%"))

# %% [markdown]
# Then we train on the chosen `modes` and test on each of the others. A new mode may be wholly unknown.
# Or we may have some hours of its normal operation, which can serve as LRPD's neighbours while the
# SVM stays as it is. For comparison, the last row is trained on the new mode's own faults.

# %%
new_modes = [mode for mode in range(1, 7) if mode not in modes] or modes
unseen = pd.concat(
    paper.transfer(reading, tasks, reading.tasks(faults, [mode], seed), stated)
    for mode in new_modes
)
unseen = (
    unseen.groupby("seen", sort=False).mean().rename_axis("known of the new mode")
)
table(unseen, **dict.fromkeys(unseen, ".1%"))

# %% tags=["remove-input"]
expect(six["accuracy"].idxmax() == "with LRPD", "LRPD helps with six modes")
expect(
    unseen.at["nothing", "false_alarm_rate"] > 0.5,
    "an unknown mode mostly raises alarms",
)
expect(
    unseen.at["its normal rows", "accuracy"] > unseen.at["nothing", "accuracy"] + 0.1,
    "normal rows of the new mode win back much of the accuracy",
)

# %% [markdown] assumes="defaults"
# LRPD keeps its advantage with six modes. In an unknown mode no neighbour is near, so most rows look
# faulty. Normal rows of that mode win back much of the accuracy, and a plant can collect those
# without waiting for anything to break.

# %% [markdown]
# ## When to use it
#
# Use LRPD in front of a simple classifier when the plant has several steady modes and you have normal
# data of each. It needs no mode labels. It judges each variable alone and forgets the direction of a
# change, so it suits detection and not diagnosis. Skip the mixed kernel unless validation on held-out
# runs shows that it helps.
#
# ## Exercises
#
# ```{exercise} The vanishing kernel
# :label: lrpd-width
#
# At which width $\delta$ does the RBF kernel begin to work? Compare it with the distance between
# neighbouring rows that we measured above.
# ```
#
# ```{solution-start} lrpd-width
# :class: dropdown
# ```

# %%
widths = {width: {"r": 1, "delta": width} for width in (0.1, 1, 2, 4, 8, 16)}
by_width = paper.score(reading, tasks, widths).groupby("method").mean()
table(by_width.rename_axis("δ"), **dict.fromkeys(by_width, ".1%"))

# %% [markdown] assumes="defaults"
# It works once the width is about the distance between neighbours. Distances between z-scored rows
# grow with the square root of the number of variables, so a grid for $\delta$ must grow with it.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} No SVM at all
# :label: lrpd-threshold
#
# Raise an alarm when the mean logarithm of a row's relative densities is lower than on 99% of the
# normal training rows. This needs no faulty data. How does it do?
# ```
#
# ```{solution-start} lrpd-threshold
# :class: dropdown
# ```

# %%
unsupervised = {}
for task, (train, test) in tasks.items():
    normal = train.X[train.y == 0]
    lrpd = LRPD(n_neighbors=k).fit(normal)
    limit = np.quantile(np.log(lrpd.transform(normal)).mean(axis=1), 0.01)
    alarm = np.log(lrpd.transform(test.X)).mean(axis=1) < limit
    unsupervised[task] = np.mean(alarm == paper.is_faulty(test))
print(f"mean accuracy: {np.mean(list(unsupervised.values())):.1%}")

# %% tags=["remove-input"]
expect(
    np.mean(list(unsupervised.values())) > mean["mixed, no LRPD"],
    "LRPD without an SVM beats the SVM without LRPD",
)

# %% [markdown] assumes="defaults"
# It beats the mixed kernel without LRPD, although it has never seen a fault. That is one more sign of
# which step does the work.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} Which way did it move?
# :label: lrpd-sign
#
# Take a normal row and move one variable up, then down, by several standard deviations. What does
# LRPD report? What follows for telling faults apart?
# ```
#
# ```{solution-start} lrpd-sign
# :class: dropdown
# ```

# %%
one_mode = normal.loc[normal.index[0][0]]
steps = np.array([-6, -3, 0, 3, 6])
moved = pd.DataFrame([one_mode.mean()] * len(steps))
moved["xmeas_9"] += steps * one_mode["xmeas_9"].std()
density = lrpd.transform(moved)[:, moved.columns.get_loc("xmeas_9")]
table(pd.DataFrame({"shift in sd": steps, "LRPD": density}), LRPD=".2f")

# %% [markdown] assumes="formula"
# Both directions give the same fall, and large shifts all give zero. Two faults that move the same
# variables in opposite directions become one class.

# %% [markdown]
# ```{solution-end}
# ```

# %% tags=["remove-input"]
ledger.close()

# %% [markdown]
# ## Homework
#
# These exercises are checked. Put your name in the next cell, because your data follow from it.
# Then write your code in place of each `...`, and run the check below it. The homework needs no
# cell from earlier in this page.
#
# `data.x` is one row of five variables, and `data.neighbours` holds 30 rows of normal operation.

# %%
import numpy as np

from tepbook.book import Homework

homework = Homework("lrpd_mksvm", student="your name")
data = homework.data

# %% [markdown]
# ```{exercise-start} A local density
# :label: lrpd-homework-density
# ```
#
# Return $p_j(x)$ of {eq}`lrpd-density` for each variable $j$. Take $s_j$ as NumPy does, dividing by
# $k$.


# %%
def density(x, neighbours):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lrpd-homework-density
# :class: dropdown
# ```


# %%
def density(x, neighbours):
    s = neighbours.std(axis=0)
    bells = np.exp(-((x - neighbours) ** 2) / (2 * s**2)) / (s * np.sqrt(2 * np.pi))
    return bells.mean(axis=0)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(density)

# %% [markdown]
# ```{exercise-start} The mixed kernel
# :label: lrpd-homework-mixed-kernel
# ```
#
# Return $K$ of {eq}`mixed-kernel`, with a row for each row of `A` and a column for each row of `B`.


# %%
def mixed_kernel(A, B, r, delta, c, d):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lrpd-homework-mixed-kernel
# :class: dropdown
# ```


# %%
def mixed_kernel(A, B, r, delta, c, d):
    squared_distances = np.sum((A[:, None] - B[None]) ** 2, axis=2)
    local = np.exp(-squared_distances / (2 * delta**2))
    return r * local + (1 - r) * (A @ B.T + c) ** d


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(mixed_kernel)

# %% [markdown]
# ```{exercise-start} Your own number
# :label: lrpd-homework-my-number
# ```
#
# Return the lowest of the five densities of your row among your neighbours.


# %%
def my_number():
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} lrpd-homework-my-number
# :class: dropdown
# ```


# %%
def my_number():
    return density(data.x, data.neighbours).min()


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(my_number)
homework.progress()

# %% tags=["remove-input", "solution"]
from tepbook.book import expect

expect(len(homework.passed) == 3, "the solutions pass their checks")
