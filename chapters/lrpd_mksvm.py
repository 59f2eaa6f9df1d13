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
# A plant that makes several grades of product has several operating *modes*. A
# reading that is normal in one mode can be a sign of a fault in another, so one
# fixed alarm limit cannot serve them all. Li Yuan and Li Rong, of Shenyang
# University of Chemical Technology, solve this in two steps. First they replace each
# reading by a measure of how usual it is in its own mode, the local relative
# probability density (LRPD, 局部相对概率密度). Then a multi-kernel support vector machine
# (MKSVM, 多核支持向量机) decides whether each row is normal or faulty. A *row* is one
# sample of all the variables. The method detects that there is a fault, but does not
# say which fault it is.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# The paper mixes two kernels, a radial basis function (RBF) and a polynomial, and reports that the
# mixture beats each of them. We also find a large gain over the RBF kernel, but only because that
# kernel calls every row faulty at the widths that the paper tries. We find almost no gain over the
# polynomial kernel. LRPD itself is a good idea, provided that it compares each row with normal rows
# only. The verdicts come from recorded trials with five seeds.

# %% [markdown]
# The paper's equations for LRPD are lost, so **our formula is a reconstruction** from
# its text. Its tables and figures are not available either, and we could not confirm its journal or
# year.

# %% [markdown]
# The code in this chapter uses these general libraries.

# %%
from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %% [markdown]
# It also uses the book's own library, in which `paper` holds this paper's experiment and claims.
# The `ledger` will collect our results, while `recording` and `curve` give the results of slow
# experiments that were run in advance.
# %%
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
# Suppose that a flow stays close to 10 in a quiet mode, and varies widely around 100 in a noisy
# mode. A reading of 13 is then very unusual, and a reading of 103 is ordinary, although both lie 3
# above the centre of their mode. LRPD finds this out by comparing each new reading with the
# readings in the history that are nearest to it, its *neighbours*. Here it uses four neighbours.

# %%
history = [[9], [9.5], [10], [10.5], [11], [92], [96], [100], [104], [108]]
example = pd.DataFrame({"reading": [10.1, 13, 100.8, 103]})
for kind in ("density", "relative"):
    fitted = LRPD(n_neighbors=4, formula=kind).fit(history)
    example[kind] = fitted.transform(example[["reading"]].to_numpy()).ravel()
table(example, density=".2f", relative=".2f")

# %% tags=["remove-input"]
expect(
    np.isclose(example["relative"][0], example["relative"][2])
    and example["relative"][1] < 0.1 < 0.9 < example["relative"][3],
    "the relative density treats both modes alike, and only 13 is unusual",
)

# %% [markdown]
# The *density* says how crowded the history is around a reading, on a scale on which the whole
# history has a standard deviation of 1. It cannot be compared between modes: 10.1 and 100.8 are
# equally typical of their modes, yet the first has a much higher density, because the quiet mode is
# more tightly packed. The *relative* density divides by the density of the neighbours themselves.
# It gives those two readings the same value, and it is close to zero only for 13.
#
# In general, take a row $x$ and find its $k$ nearest training rows, $N(x)$. They come from the same
# mode as $x$, since the modes lie far apart. For variable $j$, let $s_j$ be the standard deviation
# of these neighbours. We place a bell curve of width $s_j$ on each neighbour $u$, and take the mean
# height of the curves at $x_j$ as the density:
#
# $$
# p_j(x) = \frac{1}{k} \sum_{u \in N(x)} \frac{1}{s_j \sqrt{2\pi}}
# \exp\left( -\frac{(x_j - u_j)^2}{2 s_j^2} \right) .
# $$ (lrpd-density)
#
# The relative density divides this by the mean density of the neighbours:
#
# $$
# \operatorname{LRPD}_j(x) = p_j(x) \Big/ \frac{1}{k} \sum_{u \in N(x)} p_j(u) .
# $$ (lrpd-relative)
#
# A usual value gives about 1, or somewhat more, in any mode. The result falls to 0 for an unusual
# value, whether that value is too high or too low. A training row does not count as its own
# neighbour. This formula fits what the paper's text does say: that the result is a matrix, that it
# is *relative*, and that test rows have an equation of their own.
#
# The neighbours can come from all the training rows, or from the normal rows only. The paper does
# not set the faulty rows aside, so we use all rows when we repeat its experiment. By default `LRPD`
# uses the normal rows only, and so does the next figure. For it, we simulate fault 1 in each mode
# and transform the 41 measurements.

# %%
shown = tepbook.Runs.concat(
    tepbook.simulate(1, control="ricker", mode=mode, hours=18, seed=seed)
    for mode in modes
)
lrpd = LRPD(n_neighbors=k, formula=formula).set_output(transform="pandas")
pair = ["xmeas_1", "xmeas_4"]
after = lrpd.fit_transform(shown.X.filter(like="xmeas"), shown.y)[pair]

# %% [markdown]
# We plot two of the variables, as they were measured and after LRPD.

# %% assumes="defaults" caption="Two variables before and after LRPD. The modes, far apart on the left, fall on top of each other on the right, and the fault moves to an edge." alt="Two scatter plots. On the left each mode is a separate small cloud. On the right the normal clouds overlap and the faulty rows lie along an axis."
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
# A support vector machine (SVM) classifies a new row by its similarity to the training rows. The
# function that measures this similarity is the *kernel*, as the [LDA-SVM chapter](lda_svm)
# explains. The radial basis function (RBF) kernel is *local*: it is 1 for two equal rows and falls
# to 0 as they move apart, so the SVM can learn fine detail. The polynomial kernel is *global*:
# distant training rows still count, so the SVM can also judge a row that is far from all of them.
# The paper takes a weighted mean of the two, and hopes to get both advantages.
#
# For example, let the rows have one variable, and compare a row at 1 with a near row at 1.1 and a
# distant row at 2. The RBF kernel has a width of 0.1, the polynomial is the product of the two
# values plus 1, and the weights are equal.
#
# | Other row | RBF | Polynomial | Their mean |
# |---|---|---|---|
# | 1.1, one width away | $e^{-1^2/2} = 0.61$ | $1 \times 1.1 + 1 = 2.1$ | 1.35 |
# | 2, ten widths away | $e^{-10^2/2} \approx 0$ | $1 \times 2 + 1 = 3$ | 1.50 |
#
# For the distant row, only the polynomial part is left. In general, the mixed kernel of two rows
# $z$ and $z'$ is
#
# $$
# K(z, z') = r \exp\left( -\frac{\lVert z - z' \rVert^2}{2 \delta^2} \right)
# + (1 - r) \left( z \cdot z' + c \right)^d ,
# $$ (mixed-kernel)
#
# where $r$ is the weight of the RBF part and $\delta$ is its width. The polynomial has the offset
# $c$ and the degree $d$. In `MultiKernelSVC`, $r = 1$ gives the RBF kernel alone and $r = 0$ gives
# the polynomial alone.

# %% caption="How much a row at z counts for a row at 0.2. The RBF kernel ignores distant rows and the polynomial does not. Their mixture is a slope with a spike." alt="Three panels of curves: bell shapes of different widths, rising polynomials of degrees 1 to 4, and rising lines with a spike at 0.2."
kernels = {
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
}
plots.kernel_curves(kernels, point=0.2)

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
# The plant has six modes, which differ in the ratio of the two products, G and H, and in the rate
# of production. The paper uses modes 1 and 3. We simulate them with Ricker's controller, because
# the classic controller can hold the plant only at its base case.

# %%
operating = tepbook.plant.mode_table().loc[1:].iloc[:, :2]
table(operating.set_axis(["G to H, by mass", "production (m³/h)"], axis=1))

# %% [markdown]
# We begin with the first fault in the list. In each mode we simulate one run to train on and
# another to test on. Each run has 160 normal rows and then 200 faulty ones, unless the plant shuts
# down before the end.

# %%
run_length = {"hours": 360 * sample_minutes / 60, "onset": 160 * sample_minutes / 60}
settings = {"control": "ricker", "sample_minutes": sample_minutes, "seed": seed}
runs = tepbook.Runs.concat(
    tepbook.simulate(faults[0], mode=mode, n_runs=2, **run_length, **settings)
    for mode in modes
)
for_training = runs.per_row("replicate") == 0
train, test = runs.rows(for_training), runs.rows(~for_training)
print(f"{len(train.X)} training rows and {len(test.X)} test rows")

# %% [markdown]
# ### One detector, step by step
#
# The detector has three steps. `LRPD` replaces the readings by their relative densities.
# `StandardScaler` turns those into *z-scores*, which have a mean of 0 and a standard deviation of 1
# on the training rows. Then `MultiKernelSVC` learns to tell normal rows (label 0) from faulty rows
# (label 1).

# %%
variables = list(train.X if with_commands else train.X.filter(like="xmeas"))
gamma = 1 / (2 * delta**2) if delta_is_width else delta
detector = make_pipeline(
    LRPD(n_neighbors=k, formula=formula, normal=0 if normal_reference else None),
    StandardScaler(),
    MultiKernelSVC(r=r, gamma=gamma, coef0=c, degree=d),
).fit(train.X[variables], (train.y > 0).astype(int))

# %% [markdown]
# We score it on the test runs in three ways. The *accuracy* is the share of all rows that get the
# right label. The *detection rate* is the share of the faulty rows that raise an alarm, and the
# *false-alarm rate* is the share of the normal rows that do so.

# %%
alarm = detector.predict(test.X[variables]) == 1
faulty = test.y.to_numpy() > 0
print(f"accuracy:         {np.mean(alarm == faulty):.1%}")
print(f"detection rate:   {alarm[faulty].mean():.1%}")
print(f"false-alarm rate: {alarm[~faulty].mean():.1%}")

# %% tags=["remove-input"]
expect(alarm[~faulty].mean() > 0.2, "the first detector raises many false alarms")

# %% [markdown] assumes="defaults"
# This detector raises many false alarms. We will see the reason when we compare the faults below.

# %% [markdown]
# The paper fits a detector for each fault. We call the training and test runs of one detector a
# *task*. From here on, `reading.tasks` makes the runs as we did above, and `paper.score` fits and
# scores a detector for each task. The object `reading` holds our answers to the questions that the
# paper leaves open, which a later section lists.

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
# A grid search tries every combination of some values of the parameters. The paper searches $r$,
# $\delta$, $c$ and $d$ together, but does not say on which rows it scores them. We cut the training
# rows into two sets of consecutive blocks, train on one set and score on the other in turn, and
# average over the faults. The table gives the worst and the best accuracy for each degree.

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
# The grid has {glue:text}`n_points` points. The paper's degree of 1 is as good as any other, and at
# that degree the values of $r$, $\delta$ and $c$ hardly matter. So we go on with the paper's own
# values for the mixed kernel. The paper does not say which values it chose for the two single
# kernels, so we find those by a grid search.

# %% [markdown]
# ### Three kernels
#
# Now we compare the three kernels on all the tasks. `paper.trial` repeats the steps above for one
# seed: it makes the runs, tunes the two single kernels, and fits and scores the detectors.
# `paper.plan` lists the trials that are needed. We enter the results in the *ledger*, which
# compares them with the paper's claims and makes the table at the top of this page.

# %%
plan = paper.plan(globals(), range(seed, seed + n_seeds), paper.CURVE)
now = tabulate(plan, recording.compute(paper.trial, [call for _, call in plan]))
ledger.add_all(paper.findings(now))

overall = paper.rates_of(now).groupby("method", sort=False).mean()
table(overall.rename_axis("kernel"), **dict.fromkeys(overall, ".1%"))

# %% tags=["remove-input"]
record(mixed_accuracy=overall.at["mixed", "accuracy"])

# %% [markdown]
# The book also keeps the results of the same experiment with five seeds, which were computed in
# advance. The next figure shows these *recorded* trials fault by fault. It includes the mixed
# kernel without LRPD.

# %% caption="Accuracy on each fault's test rows, averaged over five seeds. Calling every row faulty scores 56%." alt="A heat map with a row for each kernel and one for the mixed kernel without LRPD. The RBF row is 56 throughout, and the polynomial and mixed rows are nearly the same."
with_lrpd = paper.rates_of(curve.declared.trials, "with LRPD")
without_lrpd = paper.rates_of(curve.declared.trials, "without LRPD")
both = pd.concat([with_lrpd, without_lrpd.rename({"mixed": "mixed, no LRPD"})])
by_fault = both["accuracy"].groupby(["fault", "method"], sort=False).mean()
accuracy = by_fault.unstack(sort=False)
plots.rate_map(accuracy, "accuracy (%)")

# %% tags=["remove-input"]
mean = accuracy.mean()
record(mixed=mean["mixed"], polynomial=mean["polynomial"])
expect(
    abs(mean["mixed"] - mean["polynomial"]) < 0.01,
    "the mixed kernel adds next to nothing to a polynomial one",
)
harmed = accuracy.index[accuracy["mixed"] < accuracy["mixed, no LRPD"]]
expect(1 in harmed, "LRPD lowers the accuracy on fault 1")

# %% [markdown] assumes="defaults"
# The mixed kernel scores {glue:text}`mixed:.1%` and the polynomial kernel
# {glue:text}`polynomial:.1%`. The RBF kernel does no better than calling every row faulty. On fault
# 1, which is a simple step, LRPD even lowers the accuracy. After the step the plant settles at a
# new steady state, and the neighbours of a faulty row are then other faulty rows. Among them it
# looks as usual as a normal row does among normal rows.

# %% [markdown]
# To see what each kernel does, we plot its *decision value*. This is the number that the SVM
# computes for a row, and the SVM raises an alarm when it is above zero.

# %% caption="Decision values on the test rows, one mode after the other. Grey rows are normal and coloured rows are faulty." alt="Scatter plots of decision values for three kernels. The RBF values are one flat line above zero. The polynomial and mixed values scatter widely, and are higher for faulty rows than for normal ones."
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

# %% [markdown]
# The RBF kernel depends on the distance between rows, so we also measure how far each test row of
# the last task in the figure lies from its nearest training row.

# %%
preparation = reading.preparation().fit(train.X, paper.is_faulty(train))
distances = cdist(preparation.transform(test.X), preparation.transform(train.X))
nearest_gap = np.median(distances.min(axis=1))
print(f"median distance to the nearest training row: {nearest_gap:.1f}")

# %% tags=["remove-input"]
record(nearest_gap=nearest_gap)
expect(nearest_gap > 3 * max(delta_grid), "the nearest row is several widths away")
expect(
    with_lrpd["false_alarm_rate"].xs("RBF", level="method").mean() > 0.95,
    "the RBF kernel calls every row faulty",
)

# %% [markdown] assumes="defaults"
# The nearest training row is typically {glue:text}`nearest_gap:.1f` units away, which is several
# times the largest width that the paper tries. At that distance the RBF kernel is zero or nearly
# zero. No training row then seems similar to the test row, and the SVM answers with the larger
# class, which is "faulty". This agrees with the paper's remark that the RBF kernel detects faults
# well but raises many false alarms. For the same reason, the RBF half of the mixed kernel says
# nothing about a new row, and the mixture behaves like the polynomial kernel alone.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# The paper does not give every detail that a program needs. We call one set of answers to the open
# questions a *reading* of the paper. The verdicts use the reading in this table, which we call the
# *declared* reading.
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | The formula | `formula` | Equation {eq}`lrpd-relative`, because the method's name says *relative* |
# | The number of neighbours | `k` | 30, which is enough to estimate a spread and far fewer than the rows of a mode |
# | Where the neighbours come from | `normal_reference` | All training rows, since the text sets none aside |
# | The meaning of $\delta$ | `delta_is_width` | A width, as in the usual way to write a Gaussian |
# | The values for the single kernels | `tune_rivals` | The best of the values that the text lists |
# | The number of detectors | `one_classifier` | One for each fault, since the training set has only 200 faulty rows per mode |
# | Sampling and variables | `sample_minutes`, `with_commands` | The customary 3 minutes, and the 41 measurements |
#
# We chose the source of the neighbours after we had seen results for both options.
#
# ### Where we depart from the paper
#
# - Its equations for LRPD and for the mixed kernel are lost, so we wrote ours from its text.
# - It does not say how its data were simulated. We use Ricker's controller, and a new seed for
#   every run.
# - We score the grid on held-out blocks of the training runs, and we chose the values of the weight
#   $r$ in that grid ourselves.
#
# We know of no other implementation of LRPD to compare ours with. We did check our mixed-kernel SVM
# against scikit-learn's SVM with a sum of its own two kernels. They gave the same label to all
# 7,200 test rows of one seed.
#
# ### Other readings
#
# Would another reading give the paper's result? A [specification curve](curves) answers this by
# showing the main result under many readings at once.

# %% caption="The mixed kernel's gains in accuracy, under the declared reading and 24 others. Each column is a reading, and the dots below show its choices. Bars are one standard deviation over the seeds." alt="Two panels of points. The gain over RBF rises from below zero to 30 points and crosses the paper's line. The gain over the polynomial stays near zero, except in two readings where the other gain is absent."
plots.specification_curve(curve)

# %% [markdown]
# We now enter these recorded trials in the ledger. The declared reading decides each verdict. The
# other readings show whether a claim that fails could hold under different choices.

# %%
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others)
curve.summary()

# %% [markdown]
# The next table ranks the choices by how much they change the result.

# %%
curve.ranking()

# %% [markdown] assumes="defaults"
# Each of the paper's two gains appears under some reading, but no reading gives both. If $\delta$
# is a width, the RBF kernel is useless, so the mixture beats it but only equals the polynomial
# kernel. If $\delta$ is scikit-learn's `gamma`, the RBF kernel works. The mixture can then beat the
# polynomial kernel, but the RBF kernel alone does just as well. The paper's two numbers could come
# from a formula that we have not thought of, or from a polynomial kernel whose degree was badly
# chosen.

# %% tags=["remove-input"]
gaps = (curve.results - curve.claim.reported).abs() <= curve.claim.tolerance
expect(gaps.any().all() and not gaps.all(axis=1).any(), "each gain appears alone")

# %% [markdown]
# You can run any of these readings yourself, with a command from this list.

# %%
curve.commands()

# %% tags=["remove-input"]
recording.label()

# %% [markdown]
# ## Under the sound protocol
#
# The *sound protocol* is the book's own test of every method: it tunes and tests on whole runs that
# the model was not fitted to, repeats the experiment with other seeds, and compares the method with
# simple baselines.
#
# From here on, LRPD takes its neighbours from the normal rows only, because a faulty row looks
# usual among faulty neighbours. We also give the kernels wider values of $\delta$, which suit the
# distances in these data.

# %%
reading = replace(reading, normal_reference=True)
unprepared = replace(reading, formula="none")  # z-scores only, without LRPD
wide = {
    "RBF": {"r": [1], "delta": [3, 10, 30]},
    "polynomial": {"r": [0], "d": [1, 2]},
    "mixed": {"r": [0.5, 0.99], "delta": [3, 10]},
}

# %% [markdown]
# The next function tunes each kernel by holding out whole training runs, and then scores it on the
# test runs. It adds logistic regression, which is a simple linear classifier. Without LRPD it adds
# two more baselines. Quadratic discriminant analysis (QDA) fits a Gaussian distribution to each
# class, and the last baseline always raises the alarm.


# %%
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


# %% [markdown]
# For each seed, every fault and mode now has two runs to train on and two to test on. We run the
# function with and without LRPD, and enter the results in the ledger. They appear beside the
# verdicts but do not change them, because the paper did not use this protocol.

# %% caption="Accuracy and false alarms, averaged over the faults. Bars are means and dots are seeds." alt="Bar charts of accuracy and false alarms for three kernels and logistic regression, each with and without LRPD, and for two baselines."
seeds = range(seed, seed + sound_seeds)
more_runs = {s: reading.tasks(faults, modes, s, n_runs=2) for s in seeds}
sound, sound_without = (
    pd.concat({s: soundly(own, more_runs[s]) for s in seeds}, names=["seed"])
    for own in (reading, unprepared)
)
ledger.add_all(paper.findings_of_rates(sound, sound_without), sound=True)

named = sound_without.rename(lambda name: f"{name}, no LRPD", level="method")
means = pd.concat([sound, named]).groupby(["method", "seed"], sort=False).mean()
plots.comparison(means, accuracy="accuracy", false_alarm_rate="false alarms")

# %% tags=["remove-input"]
overall = means["accuracy"].groupby("method").mean()
record(sound_mixed=overall["mixed"], sound_qda=overall["QDA, no LRPD"])
expect(
    overall["mixed"] < overall[["RBF", "polynomial"]].max() + 0.02,
    "the mixed kernel does not clearly beat the better single one",
)

# %% [markdown] assumes="defaults"
# With a suitable width the RBF kernel works, and the mixture is not clearly better than the better
# of the two single kernels. The mixed kernel scores {glue:text}`sound_mixed:.1%`, and QDA without
# LRPD scores {glue:text}`sound_qda:.1%`. QDA learns the spread of each class as well as its mean,
# so it can also notice a fault that only makes the readings noisier.

# %% [markdown]
# ### All six modes, and a mode never seen
#
# LRPD promises that a detector does not need to know the mode. To test this, we first train and
# test the mixed kernel on all six modes at once. These two tests use one seed, and the kernel's
# values as published, without tuning.

# %%
all_modes = reading.tasks(faults, range(1, 7), seed)
six = {
    label: paper.score(each, all_modes, {"mixed": stated}).mean()
    for label, each in {"with LRPD": reading, "without": unprepared}.items()
}
six = pd.DataFrame(six).T.rename_axis("six modes")
table(six, **dict.fromkeys(six, ".1%"))

# %% [markdown]
# Next we train on the chosen `modes` only, and test on each of the other modes. The table compares
# three cases. In the first, the detector knows nothing about the new mode. In the second, we have
# some hours of normal operation in the new mode, and LRPD takes its neighbours from them while the
# SVM stays as it is. In the third, the whole detector is trained again on normal and faulty rows of
# the new mode.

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
# LRPD still helps when there are six modes. In a mode that it has never seen, however, every row is
# far from its neighbours, so most normal rows raise an alarm. Normal rows of the new mode restore
# much of the accuracy. This is useful in practice, because a plant can collect such rows without
# waiting for a fault.

# %% [markdown]
# ## When to use it
#
# Use LRPD in front of a simple classifier when the plant has several steady modes and you have
# normal data from each of them. You do not need to know which mode a row belongs to. LRPD judges
# each variable separately, and does not keep the direction of a change. It therefore suits
# detecting a fault better than naming it. Use the mixed kernel only if a test on held-out runs
# shows that it helps.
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
# The kernel works once its width is comparable to the distance between neighbouring rows. Distances
# between rows of z-scores grow with the square root of the number of variables, so data with more
# variables need a grid with larger values of $\delta$.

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
# This simple limit beats the mixed kernel without LRPD, although it has never seen a fault. That is
# one more sign that LRPD contributes more to the method than the mixed kernel does.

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
# The relative density falls in both directions, and every large shift gives a value of zero. So
# after LRPD, a classifier cannot tell apart two faults that move the same variables in opposite
# directions.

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
