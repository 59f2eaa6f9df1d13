# ---
# jupyter:
#   tepbook:
#     profiles:
#       smoke: {live_epochs: 1, depth: 1, filters: 4}
#     allowed:
#       protocol: {enum: [rows at random, runs held out, shared noise, one seed]}
#       epochs: {minimum: 1}
#       filters: {minimum: 1}
#       units: {minimum: 1}
#       dropout: {minimum: 0, maximum: 1}
#       batch_size: {minimum: 2}
#       learning_rate: {exclusiveMinimum: 0}
#       depth: {minimum: 1}
#       window: {minimum: 1, maximum: 21}
#       mic_rows: {minimum: 10, maximum: 20000}
#       bins: {minimum: 2}
#       live_epochs: {minimum: 1}
#       seed: {minimum: 0, maximum: 1000000000}
#       n_seeds: {minimum: 1, maximum: 100}
# ---

# %% [markdown]
# # PLSTM-CNN

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
protocol = "rows at random"  # or another of the chapter's four; for the live network
filters = 32
units = 16  # of the LSTM
dropout = 0.8  # the share of the LSTM's outputs that are dropped
batch_size = 256
learning_rate = 0.002
depth = 2  # dense layers
stepwise = True  # False gives the LSTM all 50 variables in one step
bins = 10  # of the grid for mutual information
live_epochs = 15  # of the one network that every build trains
seed = 0
n_seeds = 3
# These three act under the paper profile, which trains everything anew.
epochs = 100
window = 10  # rows, for the 2-D CNN
mic_rows = 1000  # the sample from which the variables are ordered

# %% [markdown]
# ## At a glance
#
# Xiao Feiyang and Gu Xingsheng (doi:10.14135/j.cnki.1006-3080.20220120001) read one row of 50
# variables as if it were a sentence. They first order the variables so that related ones stand
# together. Then a convolutional network (CNN, 卷积神经网络) looks for local patterns while, in parallel,
# a long short-term memory network (LSTM, 长短时记忆网络) reads the row from end to end.
#
# ```{glue} claims_table
# ```
#
# The network's mean rate is {glue:text}`published_rate:.0%`, where the paper reports
# {glue:text}`reported_rate:.0%`. If the repeats of each fault share their noise, so that test rows have
# twins in the training set, it scores {glue:text}`shared_rate:.0%`. **Every verdict that needs a trained
# network comes from the recorded `paper` profile**: 100 epochs, with three seeds for PLSTM-CNN's own rates
# and one for comparisons. The paper's tables and figures are not available.

# %% tags=["hide-input"] folded="the imports"
import numpy as np
import pandas as pd
from tepbook.papers.plstm_data import experiment
from tepbook.papers.plstm_order import variable_order
from tepbook.papers.plstm_trials import trial

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, expect, record, table
from tepbook.methods import PLSTMCNN, mic
from tepbook.papers import plstm_cnn as paper

ledger, recording = Ledger(paper.PAPER, globals()), Recording("plstm_cnn", profile)
seeds = range(seed, seed + n_seeds)
settings = {
    "filters": filters,
    "units": units,
    "dropout": dropout,
    "batch_size": batch_size,
    "learning_rate": learning_rate,
    "depth": depth,
    "stepwise": stepwise,
}

# The record is of the declared experiment. The paper profile trains with this run's values.
slow = settings | {"epochs": epochs, "window": window}
slow_seeds, slow_rows = seeds, mic_rows
if profile != "paper":
    declared = paper.PAPER.experiments["paper"]
    slow = {name: declared[name] for name in slow}
    slow_seeds, slow_rows = range(declared["n_seeds"]), declared["mic_rows"]

# %% [markdown]
# ## The method
#
# ### The CNN branch
#
# A convolution slides a few weights $W$ along the row, so that one small pattern is sought everywhere:
#
# $$
# H_i = \max(0,\ W_i * H_{i-1} + b_i) .
# $$ (plstm-convolution)

# %% tags=["remove-input"] caption="One kernel of three weights. It gives a large output where the values fall from left to right." alt="A row of eight numbers. Three of them are multiplied by a kernel and summed into one of six outputs."
plots.convolution()

# %% [markdown]
# In a *dense* network (稠密网络) each layer sees the outputs of all the layers before it,
#
# $$
# x_n = H_n\big([x_0, x_1, \dots, x_{n-1}]\big) ,
# $$ (plstm-dense)
#
# so features are reused and gradients have a short way back. A convolution with a kernel of one first
# thins the growing stack. At the end each feature map is averaged over the 50 positions.

# %% tags=["remove-input"] caption="A dense block of two layers. Each layer's output is joined to its input." alt="A block diagram of two layers, each bypassed by an arrow that joins its input to its output."
plots.dense_block()

# %% [markdown]
# ### The LSTM branch
#
# An LSTM carries a memory $c$ along a sequence. At each step three gates, each a sigmoid layer on the
# input $x_t$ and the last output $h_{t-1}$, decide what to forget, to write and to show:
#
# $$
# c_t = f_t \odot c_{t-1} + i_t \odot g_t, \qquad h_t = o_t \odot \tanh c_t .
# $$ (plstm-cell)
#
# Here $t$ counts *variables*, not time. The network sees a single moment of the plant.

# %% tags=["remove-input"] caption="One step of an LSTM. The memory runs along the top and is changed only by gates." alt="A block diagram in which a forget gate, an input gate, a candidate and an output gate act on a memory line."
plots.lstm_cell()

# %% tags=["remove-input"] caption="PLSTM-CNN joins the two branches' features. Its serial rival feeds one into the other." alt="Two block diagrams. In the first a row goes through a CNN and an LSTM side by side. In the second it goes through the LSTM and then the CNN."
plots.parallel_and_serial()

# %% [markdown]
# ### Putting the variables in order
#
# A convolution assumes that neighbours are related. To measure how related two variables are, lay a grid
# over their scatter plot and compute the mutual information (互信息) from the shares $p$ in its cells:
#
# $$
# I(x; y) = \sum_{a, b} p(a, b) \log_2 \frac{p(a, b)}{p(a)\, p(b)} .
# $$ (plstm-information)

# %% tags=["remove-input"] caption="Mutual information on a grid. It is high when knowing the column narrows down the row, whatever the shape of the relation." alt="Two scatter plots on a four by four grid: a U shape that fills a few cells, and a uniform cloud that fills them all."
plots.information_grid()

# %% [markdown]
# The maximal information coefficient (MIC, 最大信息系数) takes the best of all grids of $g \times h$
# cells, for $n$ points:
#
# $$
# \operatorname{MIC} = \max_{g h \le n^{0.6}} \frac{I(x; y)}{\log_2 \min(g, h)} .
# $$ (plstm-mic)
#
# | Symbol | Meaning | In the library |
# |---|---|---|
# | $W_i$, $n$ | kernels per layer, layers | `PLSTMCNN(filters=…, depth=…)` |
# | $c$, $h$ | the LSTM's memory and output | `units` |
# | $I$, MIC | information on a fixed and on the best grid | `grid_information`, `mic` |
# | | the chain of variables | `MICOrder(start=…)` |

# %% tags=["remove-input"] caption="The procedure. The paper allows a return from the test to the design if the result is not good enough; we train once." alt="A flow chart. Offline: labelled history, order by MIC, z-score, train, test. Online: a new row is ordered, scaled and classified."
plots.flow_chart(
    {
        "Offline": ["Labelled\nhistory", "Order by MIC,\nz-score", "Train", "Test"],
        "Online": ["New row", "Same order\nand scale", "The network", "Diagnosis"],
    },
    links=[
        ("Order by MIC,\nz-score", "Same order\nand scale"),
        ("Train", "The network"),
    ],
)

# %% [markdown]
# ## The experiment as published
#
# ### The data
#
# Three valves never move in the paper's data, which identifies mode 1 under Ricker's controller. There
# is one normal run of 500 hours. Each of 20 faults gets ten runs from different initial states, of which
# the ten faulty hours are kept. The *rows* are then split at random.

# %%
runs, part = experiment(protocol, seed)
table(part[part != "unused"].value_counts().to_frame("rows"), rows=",.0f")

# %% tags=["remove-input"]
fault_6 = runs.facts.query("fault == 6")
ledger.add("shutdown", (fault_6["shutdown"] - fault_6["onset"]).mean())
ledger.add("rows", (part != "unused").sum())

# %% [markdown]
# ### Which faults resemble normal operation?
#
# The paper measures the mutual information between each fault's data and the normal data. That needs
# pairs, and it does not say how rows are paired. We pair equal times, and average over the measurements.

# %% caption="Mutual information between a fault's run and a normal run. With separate noise it is only the floor that any 200 points give. With the same noise, the faults that change least stand out." alt="Two bar charts over 20 faults. The upper bars are all low. In the lower chart a few faults are much higher than the rest."
information = {
    title: pd.DataFrame(
        [paper.information_with_normal(s, bins, shared) for s in seeds]
    )
    for title, shared in {"Separate noise": False, "The same noise": True}.items()
}
plots.fault_bars(pd.DataFrame({k: v.mean() for k, v in information.items()}), "bits")

# %% tags=["remove-input"]
for title, name in {
    "Separate noise": "declared",
    "The same noise": "shared noise",
}.items():
    bits = information[title]
    top = [set(row.nlargest(5).index) for _, row in bits.iterrows()]
    ledger.add(
        "information",
        *(five == {3, 5, 9, 15, 16} for five in top),
        evidence=f"highest: {', '.join(map(str, sorted(bits.mean().nlargest(5).index)))}",
        reading=name,
    )
matched = {3, 5, 9, 15, 16} & set(bits.mean().nlargest(5).index)
record(matched=len(matched))
expect(len(matched) >= 4, "shared noise brings out most of the paper's five faults")

# %% [markdown]
# Two independent runs share no information, however alike they look. With the same noise,
# {glue:text}`matched` of the paper's five faults are among our top five. This is a first hint that its
# runs may have shared a seed.
#
# ### The order of the variables

# %% caption="The chain that starts at the reactor temperature. Each bar is the MIC of the two variables on either side of it." alt="A bar chart over 50 variable names. Links are strong in places early in the chain and weak towards its end."
calls = [
    {"protocol": each, "seed": slow_seeds[0], "mic_rows": slow_rows}
    for each in paper.PROTOCOLS
]
chains = recording.gather(variable_order, calls)
orders = {p: chain["order"] for p, chain in zip(paper.PROTOCOLS, chains, strict=True)}
plots.variable_chain(**chains[0])

# %% [markdown]
# The chain is greedy, so it uses up the strong links first and ends with leftovers.
#
# ### One network, trained now

# %% caption="The mean diagnosis rate on the validation rows: this build's short training, and the recorded one of 100 epochs." alt="Two curves that rise steeply at first and then level off."
X, y = runs.X[orders[protocol]], runs.y
validation, live = part == "validation", {}


def watch(model):
    right = y[validation] == model.predict(X[validation])
    live[len(model.history_)] = right.groupby(y).mean().mean()


model = PLSTMCNN(**settings, epochs=live_epochs, random_state=seed)
model.fit(X[part == "train"], y[part == "train"], callback=watch)

plan = paper.trainings(slow, orders, slow_seeds)
results = dict(zip(plan, recording.gather(trial, plan.values()), strict=True))
ours = results[paper.PUBLISHED, "PLSTM-CNN"]
curves = {
    "trained now": pd.Series(live),
    "recorded": pd.Series(ours["curve"]).rename(int),
}
plots.curves(pd.DataFrame(curves).sort_index().rename_axis("epoch"), "mean rate")

# %% tags=["remove-input"]
rates = {
    key: paper.class_rates(result["confusion"]) for key, result in results.items()
}
mean_rate = pd.Series({key: own["rate"].mean() for key, own in rates.items()})
findings = paper.findings(rates, paper.PUBLISHED)
ledger.add_all(findings | paper.comparisons(rates), recorded=True)
ledger.add("epoch_seconds", ours["epoch_seconds"], recorded=True)
record(
    published_rate=np.mean(findings["mean_rate"][0]),
    reported_rate=paper.PAPER.claims["mean_rate"].reported,
    shared_rate=mean_rate[paper.SHARED_NOISE, "PLSTM-CNN"],
)
expect(
    curves["recorded"].max() < 0.8, "the curve levels off far below the paper's rate"
)
recording.label()

# %% [markdown]
# The curve levels off far below the paper's rate. The rest of this page draws on the recorded trainings.
#
# ### Fault by fault

# %% tags=["hide-input"] caption="The share of each class's test rows that is diagnosed correctly. Class 0 is normal operation." alt="A heat map with four models and 21 classes. Faults 3, 9, 15 and 16 are pale for the models that see a single row."
shown = ["PLSTM-CNN", "2-D CNN", "LSTM", "perceptron"]
per_fault = pd.concat({name: rates[paper.PUBLISHED, name] for name in shown}, axis=1)
plots.rate_map(per_fault.xs("rate", axis=1, level=1))

# %% tags=["hide-input"] caption="False positives as the paper counts them: the share of all other classes' rows that are given this label." alt="A heat map that is nearly white, except in the column of normal operation."
false_positives = per_fault.xs("false_positives", axis=1, level=1)
plots.rate_map(false_positives, "false-positive rate (%)", digits=1, high=0.2)


# %% tags=["remove-input"]
def enter_confusion(studies, **how):
    confusions = [results[study, "PLSTM-CNN"]["confusion"] for study in studies]
    errors = pd.DataFrame(map(paper.hard_fault_errors, confusions))
    evidence = "{:.0%} go to each other, {:.0%} to normal".format(*errors.mean())
    holds = errors["each other"] > 0.5
    ledger.add("confused", *holds, evidence=evidence, recorded=True, **how)
    return errors


errors = enter_confusion(
    [paper.PUBLISHED, *(study for study, _ in plan if study.startswith("seed"))]
)
record(to_normal=errors["normal"].mean())
expect(errors.mean().idxmax() == "normal", "the hard faults are mostly called normal")

# %% [markdown]
# The paper's hard faults, 3, 9, 15 and 16, are hard here too, and so is fault 5. But they are not confused
# with each other so much as with normal operation, which takes {glue:text}`to_normal:.0%` of their errors. That is why
# nearly all false positives belong to class 0.

# %% tags=["hide-input"] caption="t-SNE maps of 4,200 test rows, as the network receives them and as its output layer sees them. Numbers are faults. Distances between clouds mean little." alt="Two scatter plots. At the input most faults form one mixed cloud. At the last layer many have islands of their own, and a mixed cloud remains."
maps = {"At the input": "input", "At the last layer": "last layer"}
plots.fault_maps(
    {t: ours["maps"][key] for t, key in maps.items()}, ours["map_labels"]
)

# %% [markdown]
# The network pulls many faults out of the crowd. The cloud that remains holds normal operation and the
# faults that a single row does not reveal.
#
# ### Five networks, their cost, and a smaller sample
#
# The small sample has 2,000 normal rows in place of 10,000. We add a plain perceptron with two hidden
# layers. Times are for one core.

# %% tags=["hide-input"]
contest = pd.DataFrame(
    {
        name: {
            "mean_rate": mean_rate[paper.PUBLISHED, name],
            "small_sample": mean_rate["small sample", name],
            "weights": result.get("weights"),
            "s_per_epoch": result.get("epoch_seconds"),
            "µs_per_row": result["row_microseconds"],
        }
        for (study, name), result in results.items()
        if study == paper.PUBLISHED
    }
).T.rename_axis("model")
formats = [".1%", ".1%", ",.0f", ".1f", ".0f"]
table(contest, **dict(zip(contest, formats, strict=True)))

# %% tags=["remove-input"]
expect(contest["mean_rate"].idxmax() == "2-D CNN", "the 2-D CNN is far ahead")
expect(
    contest.at["perceptron", "mean_rate"] > contest.at["PLSTM-CNN", "mean_rate"],
    "the perceptron beats PLSTM-CNN",
)

# %% [markdown]
# The perceptron beats PLSTM-CNN. Averaging over the positions throws away *which* variable moved, and
# that is most of a diagnosis. The 2-D CNN is far ahead, because it alone sees time. Part of its lead is
# a leak, as we shall see: after a random split, a test window overlaps training windows.
#
# ## What the paper leaves open
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | Split | `protocol` | Rows at random: it gives shares of the data, not of runs |
# | Noise | `protocol` | Separate for each run: the repeats are meant to add variety |
# | Dropout of 0.8 | `dropout` | The share dropped, after the LSTM, which the same sentence describes |
# | The LSTM's input | `stepwise` | 50 steps of one value: it calls a row a sequence |
# | Depth | `depth` | Two layers, the fewest that can be densely connected |
# | The rivals | `window` | PLSTM-CNN's own parts with a dropout of 0.2; a window of half an hour |
# | MIC, information | `mic_rows`, `bins` | A sample of 1,000 rows; a grid of 10 × 10 |

# %%
others = {
    "as declared": paper.PUBLISHED,
    **{f"the same, {study}": study for study, _ in plan if study.startswith("seed")},
    "variables in their usual order": "no ordering",
    "0.8 as the share kept": "other dropout",
    "the LSTM reads one step of 50": "other LSTM input",
}
variants = pd.DataFrame(
    {name: rates[study, "PLSTM-CNN"]["rate"] for name, study in others.items()}
).T.rename_axis("PLSTM-CNN")
variants = (
    variants[[3, 9]].add_prefix("fault ").assign(mean_rate=variants.mean(axis=1))
)
table(variants, **dict.fromkeys(variants, ".1%"))

# %% tags=["remove-input"]
expect(variants["mean_rate"].max() < 0.8, "none of these choices closes the gap")

# %% [markdown]
# None of these closes the gap. The rates of faults 3 and 9 also vary from seed to seed, so one pair of
# trainings is weak evidence on the ordering.
#
# ### What would give the paper's rate
#
# A simulator draws its noise from a seed, and the seed stays the same unless someone changes it. Suppose
# that a fault's ten runs start from different states but share a seed.

# %% caption="Two runs of fault 3 that start from different states and share a seed. The controllers have erased the difference long before the onset, and one line hides the other." alt="Time series of two variables for two runs, which lie exactly on top of each other."
twins = experiment(paper.SHARED_NOISE, seed, normal_hours=10, repeats=2)[0]
twins = twins.select(faults=[3])
labels = dict(zip(twins.facts.index, ["first start", "second start"], strict=True))
plots.traces(twins, ["xmeas_7", "xmeas_1"], labels)

# %% tags=["remove-input"]
first, second = (twins.X.loc[run, "xmeas_7"] for run in labels)
expect(first.corr(second) > 0.999, "the two runs coincide")

# %% [markdown]
# For a step fault the ten runs are then one run repeated. After a random split each test row has some
# seven near copies in the training set, and a network need only remember them. The runs of a random
# fault still differ, since its disturbance carries on from the initial state. They share the
# instruments' noise only.
#
# ## Under the sound protocol
#
# Here seven runs of each fault train and two others test, and the order and the scale come from the
# training rows alone. The table sets that beside three protocols that split rows. Under *shared noise*
# the repeats of each fault share a seed. Under *one seed* every run does, the normal one included.

# %%
protocols = [paper.HELD_OUT, paper.PUBLISHED, paper.SHARED_NOISE, paper.ONE_SEED]
models = ["PLSTM-CNN", "2-D CNN", "perceptron", "QDA", "always normal"]
by_protocol = mean_rate.unstack(0).loc[models, protocols].rename_axis("mean rate")
table(by_protocol, **dict.fromkeys(by_protocol, ".1%"))

# %% tags=["remove-input"]
ledger.add_all(paper.findings(rates, paper.HELD_OUT), sound=True, recorded=True)
for study in (paper.SHARED_NOISE, paper.ONE_SEED):
    ledger.add_all(paper.findings(rates, study), reading=study, recorded=True)
    errors = enter_confusion([study], reading=study).iloc[0]
expect(errors["each other"] > 0.5, "with one seed the hard faults go to each other")
gains = by_protocol[paper.SHARED_NOISE] - by_protocol[paper.PUBLISHED]
record(
    fault_16_shared=rates[paper.SHARED_NOISE, "PLSTM-CNN"].at[16, "rate"],
    one_seed_rate=mean_rate[paper.ONE_SEED, "PLSTM-CNN"],
    one_seed_perceptron=mean_rate[paper.ONE_SEED, "perceptron"],
    to_each_other=errors["each other"],
    leak=100 * by_protocol.loc["2-D CNN", protocols[:2]].diff().iloc[-1],
)
low, high = by_protocol[paper.SHARED_NOISE].agg(["min", "max"])
expect(
    gains.min() > 0.15 and low < paper.PAPER.claims["mean_rate"].reported < high,
    "shared noise lifts the two models to either side of the paper's rate",
)
expect(
    by_protocol.at["QDA", paper.HELD_OUT]
    > by_protocol.at["PLSTM-CNN", paper.HELD_OUT],
    "QDA beats PLSTM-CNN on held-out runs",
)
ledger.readings("mean_rate", "perfect_faults", "hard_faults", "confused")

# %% [markdown]
# Shared noise lifts PLSTM-CNN and the perceptron alike, and the paper's rate lies between the two. It even
# "diagnoses" {glue:text}`fault_16_shared:.0%` of fault 16, which leaves no trace at all in this mode (see
# the first exercise). But that does not fit the paper, whose faults 15 and 16 stay below half.
#
# One seed for *all* runs, as the mutual information hinted, comes close to the paper's pattern of errors. The faint
# faults become near copies of each other, and {glue:text}`to_each_other:.0%` of their errors stay among
# them. The mean rate is then {glue:text}`one_seed_rate:.0%`, and the perceptron's
# {glue:text}`one_seed_perceptron:.0%`. So one reading gives the paper's level and the other its pattern, each
# from a single training. Neither can show what the authors' data were.
#
# On held-out runs, quadratic discriminant analysis (QDA), which fits in a second, beats PLSTM-CNN. The
# 2-D CNN loses {glue:text}`leak:.0f` points once its windows no longer overlap the training set's.
#
# ## When to use it
#
# On single rows of plant data, try QDA or a perceptron first: the variables have no natural order for a
# convolution to exploit. Networks earn their cost when they see *time*. Whatever the model, hold out whole
# runs, and check that repeated simulations really differ.
#
# ## Exercises
#
# ```{exercise} A fault with no trace
# :label: plstm-sixteen
#
# Simulate normal operation and fault 16 in mode 1 with the same noise. How much do they differ? What is
# the best mean rate that any method can reach on these 21 classes?
# ```
#
# ```{solution-start} plstm-sixteen
# :class: dropdown
# ```

# %%
pair = tepbook.simulate([0, 16], control="ricker", shared_noise=True, seed=seed)
difference = (pair.X.loc[1] - pair.X.loc[0]).abs().max(axis=None)
print(f"largest difference: {difference:g}; best mean rate: {20 / 21:.1%}")

# %% tags=["remove-input"]
expect(difference == 0, "fault 16 changes nothing")

# %% [markdown]
# Fault 16 disturbs the stripper's steam heating, and in mode 1 the steam valve is shut. Two classes are
# the same, so their two rates add up to one at best.
#
# ```{solution-end}
# ```
#
# ```{exercise} The first hour
# :label: plstm-first-hour
#
# The paper reports 100% for fault 8, a random variation. Plot the live network's accuracy on that
# fault against the time since the onset. Can any method be right from the first row?
# ```
#
# ```{solution-start} plstm-first-hour
# :class: dropdown
# ```

# %% caption="The live network's accuracy on test rows, by the hour since the onset." alt="Curves for three faults. The step fault is diagnosed at once and the random faults only after an hour or more."
test = runs.rows((part == "test") & y.isin([4, 8, 13]))
right = test.y == model.predict(test.X[X.columns])
hour = np.ceil((test.time - 10).round(3)).astype(int).rename("hour after the onset")
plots.curves(right.groupby([hour, test.y]).mean().unstack().add_prefix("fault "))

# %% [markdown]
# No. A random disturbance starts from zero and must then travel through the plant. Its first rows are
# normal in everything but their label.
#
# ```{solution-end}
# ```
#
# ```{exercise} MIC against correlation
# :label: plstm-mic-exercise
#
# Compute both for a noisy line, a parabola, a wave and pure noise. What does MIC give for noise, and
# what does that say about the end of the chain?
# ```
#
# ```{solution-start} plstm-mic-exercise
# :class: dropdown
# ```

# %%
x, noise = np.random.default_rng(seed).uniform(-1, 1, (2, 1000))
shapes = {"line": x, "parabola": x**2, "wave": np.sin(12 * x), "noise": 0 * x}
measures = pd.DataFrame(
    {"correlation": np.corrcoef(x, v)[0, 1], "MIC": mic(x, v)}
    for v in (shape + 0.2 * noise for shape in shapes.values())
).set_axis(pd.Index(shapes, name="relation"))
table(measures, correlation=".2f", MIC=".2f")

# %% [markdown]
# MIC sees the curves that correlation misses. It is well above zero for noise, because it takes the best
# of many grids. The last links of our chain are hardly higher, so their order is chance.
#
# ```{solution-end}
# ```

# %% tags=["remove-input"]
ledger.close()
