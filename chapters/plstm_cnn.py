# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: claim.mean_rate, label: mean diagnosis rate, format: ".1%"}
#     profiles:
#       smoke: {epochs: 1, depth: 1, filters: 4, mic_rows: 50, map_rows: 5}
#       paper: {epochs: 100, n_seeds: 3}
#     allowed:
#       seeding: {enum: [all, fault, run]}
#       split: {enum: [rows, runs]}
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
#       map_rows: {minimum: 2}
#       seed: {minimum: 0, maximum: 1000000000}
#       n_seeds: {minimum: 1, maximum: 100}
#       comparison_seeds: {minimum: 1, maximum: 100}
# ---

# %% [markdown]
# # PLSTM-CNN

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
seeding = "all"  # one seed for "all" runs, for each "fault", or for each "run"
split = "rows"  # at random; or whole "runs"
filters = 32
units = 16  # of the LSTM
dropout = 0.8  # the share of the LSTM's outputs that are dropped
batch_size = 256
learning_rate = 0.002
depth = 2  # dense layers
residual = True  # each layer also adds its input to its output
pooling = True  # before each dense layer
stepwise = False  # True gives the LSTM one variable in each of 50 steps
keep_best = True  # keep the epoch that is best on the validation rows
mic_rows = 1000  # the sample from which the variables are ordered
bins = 10  # of the grid for mutual information
map_rows = 100  # of each class, in the t-SNE maps
epochs = 15  # of the network that this run trains; the recorded ones have 100
seed = 0
n_seeds = 1
# These two act under the paper profile, which trains everything anew.
window = 10  # rows, for the 2-D CNN
comparison_seeds = (
    1  # for the rival networks, the small sample and the unordered variables
)

# %% [markdown]
# ## At a glance
#
# Xiao Feiyang and Gu Xingsheng (doi:10.14135/j.cnki.1006-3080.20220120001) read one row of 50
# variables as if it were a sentence. They first order the variables so that related ones stand
# together. Then a convolutional network (CNN, 卷积神经网络) looks for local patterns while, in parallel,
# a long short-term memory network (LSTM, 长短时记忆网络) reads the whole row.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# The mean rate turns on something that the paper does not mention, which is how its runs were
# seeded. With one seed for all runs, as Simulink gives by default, the network scores
# {glue:text}`declared_rate:.0%` and shows the paper's pattern of errors. One of the other readings
# reaches the paper's {glue:text}`reported_rate:.0%`. But the test rows then have twins in the
# training set, and on runs that are really new the network scores {glue:text}`sound_rate:.0%`. The
# verdicts rest on recorded trainings of 100 epochs.

# %% [markdown]
# The paper's tables and figures are not available.

# %% tags=["hide-input"] folded="the imports"
import numpy as np
import pandas as pd

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, SpecificationCurve, expect, record, table
from tepbook.methods import mic
from tepbook.papers import plstm_cnn as paper
from tepbook.papers import tabulate

ledger, recording = Ledger(paper.PAPER, globals()), Recording("plstm_cnn", profile)
curve = SpecificationCurve(paper, recording, globals())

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
# so features are reused and gradients have a short way back. Each $H_n$ first *pools*: it keeps the
# larger of every two neighbouring values, which halves the length. A convolution with a kernel of
# one then thins the growing stack. The paper also calls its network *residual*, so each layer adds
# the output of the layer before to its own. At the end, each feature map is averaged over its
# positions.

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
# The network sees a single moment of the plant, so $t$ is not time. The LSTM either takes one variable in
# each step, or the whole row in a single step, and then its memory has nothing to carry.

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
runs, part = paper.experiment(seeding, split, seed)
table(part[part != "unused"].value_counts().to_frame("rows"), rows=",.0f")

# %% [markdown] assumes="seeding"
# The revised plant model runs in Simulink. To start it from another initial state, one loads a
# saved state and runs it again. That sets the clock back to zero and, unless someone changes the
# seed, it replays the same noise and the same random disturbances. The text mentions no seeds, so
# we do likewise.

# %% assumes="seeding" caption="Two of the ten runs of fault 3. They start from different states, but the controllers have erased the difference long before the onset, and one line hides the other." alt="Time series of two variables for two runs, which lie on top of each other."
repeats = runs.select(faults=[3])
labels = dict(zip(repeats.facts.index, ["first start", "second start"], strict=False))
plots.traces(repeats.select(runs=list(labels)), ["xmeas_7", "xmeas_1"], labels)

# %% tags=["remove-input"]
first, second = (runs.X.loc[run, "xmeas_7"] for run in labels)
expect(first.corr(second) > 0.99, "the two runs coincide")

# %% [markdown] assumes="seeding split"
# The ten runs of a fault are then very nearly one run repeated. After the split, each test row has
# some seven near copies in the training set, and a network need only remember them.

# %% [markdown]
# ### Which faults resemble normal operation?
#
# The paper measures the mutual information between each fault's data and the normal data. That
# needs pairs, and it does not say how rows are paired. We pair equal times, and average over the
# measurements.

# %% assumes="seeding" caption="Mutual information between a fault's run and the normal run. With one seed, the faults that change least stand out. With separate seeds there is only the floor that any 200 points give." alt="Two bar charts over 20 faults. In the upper one, faults 3, 5, 9, 15 and 16 are the highest. The lower bars are all low."
separate, _ = paper.experiment("run", seed=seed, normal_hours=20)
bits = pd.DataFrame(
    {
        "As published": paper.information_with_normal(runs, bins),
        "A seed for each run": paper.information_with_normal(separate, bins),
    }
)
plots.fault_bars(bits, "bits")

# %% tags=["remove-input"]
expect(
    set(bits["As published"].nlargest(5).index) == {3, 5, 9, 15, 16},
    "the five highest are the paper's five",
)

# %% [markdown] assumes="defaults"
# Two independent runs share no information, however alike they look. With one seed, the five
# highest faults are 3, 5, 9, 15 and 16, which are exactly the five that the paper names. The margin is
# small, and one of our three recorded seeds gives another five. Still, separate seeds give nothing like it,
# which suggests that the paper's faulty runs shared their noise with its normal run.

# %% [markdown]
# ### The order of the variables

# %% caption="The chain that starts at the reactor temperature. Each bar is the MIC of the two variables on either side of it." alt="A bar chart over 50 variable names. A few links are strong, and most are weak."
X, chain = paper.preparation(runs, part, split, mic_rows, seed)
plots.variable_chain(X.columns, chain.links_)

# %% [markdown]
# The chain is greedy: each step takes the strongest link that is left to the latest variable. Only a few
# links are strong, and the chain ends with leftovers.
#
# ### One network, trained now

# %% caption="The mean diagnosis rate on the validation rows: this run's training, and the mean of the recorded ones." alt="Two curves that rise steeply at first and then level off."
model = paper.network("PLSTM-CNN", globals(), seed)
paper.trained(model, X, runs.y, part, keep_best)

published = curve.declared.trials
every_fifth = np.mean(
    published.query("study == 'main'")["every_fifth_epoch"].tolist(), axis=0
)
curves = {
    "trained now": model.history_.get("validation_rate", np.nan),
    "recorded": pd.Series(every_fifth, 5 * np.arange(1, len(every_fifth) + 1)),
}
plots.curves(
    pd.DataFrame(curves).dropna(axis=1, how="all").rename_axis("epoch"), "mean rate"
)

# %% tags=["remove-input"]
plan = paper.plan(globals(), range(seed, seed + n_seeds), paper.CURVE)
results = [paper.outcome(model, X, runs, part) | paper.data_facts(runs, part, bins)]
results += [paper.trial(**arguments) for _, arguments in plan[1:]]
ledger.add_all(paper.findings(tabulate(plan, results)))
ledger.add("epoch_seconds", model.history_["seconds"].median())

# %% tags=["hide-input"] caption="t-SNE maps of test rows, as this network receives them and as its output layer sees them. Numbers are faults. Distances between clouds mean little." alt="Two scatter plots. At the input most faults form one mixed cloud. At the last layer many have islands of their own, and a mixed cloud remains."
tested = part == "test"
plots.fault_maps(
    *paper.feature_maps(model, X[tested], runs.y[tested], map_rows, seed)
)

# %% [markdown] assumes="defaults"
# The network pulls many faults out of the crowd. The cloud that remains holds the faults that a
# single row does not reveal.

# %% [markdown]
# The rest of this page draws on the recorded trainings.
#
# ### Fault by fault

# %% tags=["hide-input"] caption="The share of each class's test rows that is diagnosed correctly, for the first seed. Class 0 is normal operation." alt="A heat map with four models and 21 classes. Most cells are dark, and faults 3, 9, 15 and 16 are paler."
shown = ["PLSTM-CNN", "2-D CNN", "LSTM", "perceptron"]


def per_class(column):
    rates = paper.by_class(published, "main", "rivals", "baselines", column=column)
    return rates.groupby("method").first().loc[shown].T


plots.rate_map(per_class("rate"))

# %% tags=["hide-input"] caption="False positives as the paper counts them: the share of all other classes' rows that are given this label." alt="A heat map that is nearly white, except at the faint faults."
plots.rate_map(
    per_class("false_positives"), "false-positive rate (%)", digits=1, high=0.1
)

# %% tags=["remove-input"]
expect(
    set(per_class("rate")["PLSTM-CNN"].nsmallest(2).index) == {15, 16},
    "faults 15 and 16 are the hardest",
)

# %% [markdown] assumes="defaults"
# This is much like the paper's pattern. Faults 15 and 16 are by far the hardest, and the errors on
# the faint faults 3, 9, 15 and 16 mostly go to each other. With one seed, those four are near
# copies of one run. They are seldom called normal, because the normal rows come from 500 hours of
# noise and theirs from the same ten.

# %% [markdown]
# ### Five networks, and a smaller sample
#
# We add a plain perceptron with two hidden layers, and quadratic discriminant analysis (QDA). The
# small sample has 2,000 normal rows in place of 10,000.
# The rival networks and the small sample have been trained with one seed only, so the claims about them get
# no verdict. Single figures can differ by two points from seed to seed.

# %%
small = paper.by_class(published, "small sample").mean(axis=1)
contest = pd.DataFrame(
    {
        "mean_rate": paper.mean_rates(published),
        "small_sample": small.groupby("method").agg(list),
    },
    index=[*paper.NETWORKS, "perceptron", "QDA"],
)
table(contest.rename_axis("model"), mean_rate=".1%", small_sample=".1%")

# %% tags=["remove-input"]
full = contest["mean_rate"].map(np.mean)
expect(
    full["PLSTM-CNN"] > full[["1-D CNN", "LSTM"]].max()
    and full["PLSTM-CNN"] < full[["2-D CNN", "perceptron"]].min(),
    "PLSTM-CNN beats its two branches, and loses to the 2-D CNN and the perceptron",
)

# %% [markdown] assumes="defaults"
# PLSTM-CNN beats each of its two branches alone, as the paper says. Our 2-D CNN is ahead of it,
# because that network alone sees time, but the paper's may have been built quite differently. The
# plain perceptron is ahead too. Averaging over the positions throws away *which* variable moved,
# and that is most of a diagnosis.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# The paper's parallel branches, and its dropout of 0.8, are those of the LSTM-FCN of Karim et al.
# Where the text is silent on the network, we follow that one.
#
# | Choice | Parameter | Our reading, and why |
# |---|---|---|
# | Seeds | `seeding` | One for all runs, which is what Simulink does unless told otherwise |
# | Split | `split` | Rows at random: it gives shares of the data, not of runs |
# | Dropout of 0.8 | `dropout` | The share dropped, after the LSTM |
# | The LSTM's input | `stepwise` | The whole row in one step, as in LSTM-FCN |
# | Depth | `depth` | Two layers, the fewest that can be densely connected |
# | Pooling, shortcuts | `pooling`, `residual` | Both, since the text names both |
# | The validation rows | `keep_best` | They choose the epoch that is kept |
# | MIC, information | `mic_rows`, `bins` | A sample of 1,000 rows; a grid of 10 × 10 |
#
# We chose the seeding and the LSTM's input after we had seen results with the other options.
#
# ### Where we depart from the paper
#
# - Its diagram of the network is lost. The order of the layers within a dense layer is ours, and so
#   is the place of the residual connections.
# - It does not give its rivals' layers. We build them from PLSTM-CNN's own parts, with a dropout of
#   0.2. Our 2-D CNN sees a `window` of half an hour.
# - It retunes the network until the test result is good enough. We train once.
# - It does not say where its ten initial states came from. Ours are the ends of ten normal runs of
#   24 hours.
# - We compute MIC on a sample of the rows.
#
# To check our code we built the same network from Keras 3.16's layers, and gave it our weights. On
# one batch the two losses are equal, and the gradients of the convolutions agree to one part in
# 100,000.
#
# ### Other readings
#
# A [specification curve](curves) shows the headline result under many readings at once. A training
# takes up to ten minutes, so each of the other readings has one seed, and gets three only if that one
# reaches the paper's number.

# %% tags=["hide-input"] caption="The mean diagnosis rate under the declared reading and 12 others. Each column is a reading, and the dots below show its choices." alt="Three steps of points, one for each way to seed the runs. The paper's line touches the top of the middle step."
plots.specification_curve(curve)

# %% tags=["remove-input"]
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others, only=["mean_rate"])
expect(curve.influence.index[0] == "Seeds", "the seeds matter most")
reached = curve.choices.loc[curve.marks["reaches"], ["Seeds", "Dense layers"]]
expect(
    reached.to_numpy().tolist() == [["one for all runs", "3"]],
    "one deeper reading reaches it",
)
curve.summary()

# %% tags=["remove-input"]
curve.ranking()

# %% [markdown] assumes="defaults"
# The seeds matter far more than anything about the network. The reading that reaches the paper's
# number has one seed for all runs, like the declared one, and among its other choices a third dense layer. Holding out
# whole runs is no protection here, since a held-out run is a copy of a training run.

# %% tags=["remove-input"]
curve.commands()

# %% [markdown]
# ## Under the sound protocol
#
# Now every run has its own seed. Seven runs of each fault train the network, one validates it and
# two test it, and the order and the scale come from the training rows alone. The table sets that
# beside the two ways to share a seed, with three seeds each.

# %%
studies = ["main", "baselines"]
experiments = {
    "sound": curve.further({"seeding": "run", "split": "runs"}, studies),
    "one seed for all runs": curve.declared,
    "one for each fault": curve.further({"seeding": "fault"}, studies),
}
by_protocol = pd.DataFrame(
    {name: paper.mean_rates(own.trials) for name, own in experiments.items()}
).loc[["PLSTM-CNN", "perceptron", "QDA"]]
table(by_protocol.rename_axis("mean rate"), **dict.fromkeys(by_protocol, ".1%"))

# %% tags=["remove-input"]
ledger.add_all(experiments["sound"].findings, sound=True, recorded=True)
# The other claims count only the readings that have three seeds.
repeated = [own for own in curve.others if own.parameters["n_seeds"] > 1]
repeated += [experiments["sound"], experiments["one for each fault"]]
ledger.add_others(*repeated, only=["perfect_faults", "hard_faults", "information"])
means = by_protocol.map(np.mean)
sound_rate, declared_rate, by_fault_rate = means.loc["PLSTM-CNN"]
reported_rate = paper.PAPER.claims["mean_rate"].reported
record(
    sound_rate=sound_rate,
    declared_rate=declared_rate,
    by_fault_rate=by_fault_rate,
    reported_rate=reported_rate,
    fault_16=paper.by_class(experiments["one for each fault"].trials, "main")[
        16
    ].mean(),
)
expect(sound_rate < 0.8 * declared_rate, "the rate falls by a fifth on new runs")
expect(means["sound"].idxmax() == "QDA", "QDA is the best on new runs")
recording.label()

# %% [markdown] assumes="defaults"
# On new runs, the rate falls by a fifth or more. With a seed for each fault the network even
# "diagnoses" {glue:text}`fault_16:.0%` of fault 16, which leaves no trace at all in this mode (see
# the first exercise). It has learnt the noise by heart. This shows how a rate like the paper's can
# arise, but it cannot show what the authors' data were.
#
# On new runs, a constant answer scores one in 21. QDA, which fits in a second, beats both networks
# there.

# %% [markdown]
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
# fault against the time since the onset. Can any method be right from the first row of a new run?
# ```
#
# ```{solution-start} plstm-first-hour
# :class: dropdown
# ```

# %% caption="The live network's accuracy on test rows, by the hour since the onset." alt="Curves for three faults. The step fault is diagnosed at once and the random faults only after an hour or more."
test = runs.rows(tested & runs.y.isin([4, 8, 13]))
right = test.y == model.predict(X.loc[test.X.index])
hour = np.ceil((test.time - 10).round(3)).astype(int).rename("hour after the onset")
plots.curves(right.groupby([hour, test.y]).mean().unstack().add_prefix("fault "))

# %% [markdown]
# No. A random disturbance starts from zero and must then travel through the plant. Its first rows are
# normal in everything but their label, so only a network that remembers them can get them right.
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

# %% [markdown]
# ## Homework
#
# These exercises are checked. Put your name in the next cell, because your data follow from it.
# Then write your code in place of each `...`, and run the check below it. The homework needs no
# cell from earlier in this page.
#
# `data.counts` is a grid of 4 × 4 cells over two variables of the plant, with the number of rows in each cell.

# %%
import numpy as np

from tepbook.book import Homework

homework = Homework("plstm_cnn", student="your name")
data = homework.data

# %% [markdown]
# ```{exercise-start} One convolution
# :label: plstm-homework-convolve
# ```
#
# Return $H_i$ of {eq}`plstm-convolution` for one `row` and one `kernel`. Slide the kernel along
# without reversing it, and keep only the places where it fits whole.


# %%
def convolve(row, kernel, bias):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} plstm-homework-convolve
# :class: dropdown
# ```


# %%
def convolve(row, kernel, bias):
    places = range(len(row) - len(kernel) + 1)
    sums = np.array([row[n : n + len(kernel)] @ kernel for n in places])
    return np.maximum(0, sums + bias)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(convolve)

# %% [markdown]
# ```{exercise-start} Mutual information
# :label: plstm-homework-mutual-information
# ```
#
# Return $I$ of {eq}`plstm-information`, in bits, from a grid of `counts`. An empty cell adds
# nothing.


# %%
def mutual_information(counts):
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} plstm-homework-mutual-information
# :class: dropdown
# ```


# %%
def mutual_information(counts):
    p = counts / counts.sum()
    if_independent = np.outer(p.sum(axis=1), p.sum(axis=0))
    return np.sum(p[p > 0] * np.log2(p[p > 0] / if_independent[p > 0]))


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(mutual_information)

# %% [markdown]
# ```{exercise-start} Your own number
# :label: plstm-homework-my-number
# ```
#
# Return the mutual information of your two variables.


# %%
def my_number():
    return ...


# %% [markdown]
# ```{exercise-end}
# ```
#
# ```{solution-start} plstm-homework-my-number
# :class: dropdown
# ```


# %%
def my_number():
    return mutual_information(data.counts)


# %% [markdown]
# ```{solution-end}
# ```

# %%
homework.check(my_number)
homework.progress()

# %% tags=["remove-input", "solution"]
from tepbook.book import expect

expect(len(homework.passed) == 3, "the solutions pass their checks")
