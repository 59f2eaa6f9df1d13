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
comparison_seeds = 1  # for rival networks, small sample and unordered variables

# %% [markdown]
# ## At a glance
#
# Xiao Feiyang and Gu Xingsheng (<https://doi.org/10.14135/j.cnki.1006-3080.20220120001>)
# diagnose faults with a neural network. Its input is one *row* of data, which holds the values of
# 50 variables at one moment. They first put the variables in an order in which related ones stand
# next to each other. A convolutional neural network (CNN, 卷积神经网络) then looks for patterns among
# neighbouring variables, while a long short-term memory network (LSTM, 长短时记忆网络) reads the whole
# row. The two work in parallel, which is the P in the method's name.
#
# ```{glue} claims_table
# ```

# %% [markdown] assumes="defaults"
# The paper's main result is its mean diagnosis rate, which is the share of a class's test rows that
# get the right label, averaged over the classes. This rate depends on something that the paper does
# not mention: the *seeds* of its simulated runs. A seed is the number that fixes all the random
# noise of a run. If all runs have the same seed, as they do in Simulink unless someone changes it,
# the network scores {glue:text}`declared_rate:.0%` and makes the same kinds of error as in the
# paper. One other *reading* of the paper, that is, another way to settle what its text leaves open,
# reaches the reported {glue:text}`reported_rate:.0%`.
#
# With a shared seed, however, each faulty test row has near copies among the training rows. On runs
# that are really new, the network scores only {glue:text}`sound_rate:.0%`. The verdicts come from
# trainings of 100 epochs (passes over the training rows), which were run earlier and recorded.

# %% [markdown]
# The paper's tables and figures are not available, so we know its results only from its text.
#
# The code of this chapter begins with its imports. `paper` holds the paper's claims and the steps
# of its experiment, and `curve` gives the results of the recorded trainings.

# %%
import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler

import tepbook
from tepbook import plots
from tepbook.book import Ledger, Recording, SpecificationCurve, expect, record, table
from tepbook.methods import PLSTMCNN, MICOrder, mic
from tepbook.papers import plstm_cnn as paper
from tepbook.papers import tabulate

ledger, recording = Ledger(paper.PAPER, globals()), Recording("plstm_cnn", profile)
curve = SpecificationCurve(paper, recording, globals())

# %% [markdown]
# ## The method
#
# ### The CNN branch
#
# A *convolution* looks for one small pattern at every position of a row. The pattern is a short
# list of weights, called the *kernel*. Take the row 2, 1, 0, 3, 3, 1, 0, 2 and the kernel 1, 0, −1.
# We lay the kernel over the first three values, multiply and add: $2 \times 1 + 1 \times 0 + 0
# \times (-1) = 2$. Then we move the kernel one place to the right and do the same again.

# %% tags=["remove-input"] caption="One kernel of three weights. It gives a large output where the values fall from left to right." alt="A row of eight numbers. Three of them are multiplied by a kernel and summed into one of six outputs."
plots.convolution()

# %% [markdown]
# Three simple steps follow the convolution. The rectified linear unit (ReLU) replaces each negative
# value by zero. *Pooling* keeps the larger of every two neighbouring values, which halves the
# length. At the end of the network, the values that remain are averaged into one number, a
# *feature*, which says how strongly the pattern is present.

# %%
values, weights = np.array([2, 1, 0, 3, 3, 1, 0, 2]), np.array([1, 0, -1])
convolved = np.correlate(values, weights)
rectified = np.maximum(0, convolved)
pooled = rectified.reshape(-1, 2).max(axis=1)

print("after the convolution:", convolved)
print("after the ReLU:", rectified)
print("after pooling:", pooled)
print(f"the feature: {pooled.mean():.2f}")

# %% [markdown]
# A network has many kernels in each layer, and it learns their weights from the training rows. With
# $*$ for the convolution, layer $i$ turns its input $H_{i-1}$ into the output
#
# $$
# H_i = \max(0,\ W_i * H_{i-1} + b_i) ,
# $$ (plstm-convolution)
#
# where $W_i$ holds the kernels and $b_i$ is a constant that is also learnt. The output of one
# kernel is called a *feature map*.
#
# In a *dense* network (稠密网络), each layer receives the outputs of all the layers before it. Let
# $x_0$ be the input of a block of such layers, and let $F_i$ stand for everything that layer $i$
# does. Its output is
#
# $$
# x_i = F_i\big([x_0, x_1, \dots, x_{i-1}]\big) ,
# $$ (plstm-dense)
#
# where the square brackets stack the feature maps. Later layers can thus reuse early features, and
# early layers are easier to train because they are joined directly to the end of the block.
#
# Each $F_i$ first pools. A convolution with a kernel of length one then reduces the number of
# feature maps, which would otherwise grow from layer to layer, and a convolution of length three
# looks for patterns. The paper also calls its network *residual*, which means that each layer adds
# the output of the layer before it to its own output.

# %% tags=["remove-input"] caption="A dense block of two layers. Each layer's output is joined to its input." alt="A block diagram of two layers, each bypassed by an arrow that joins its input to its output."
plots.dense_block()

# %% [markdown]
# ### The LSTM branch
#
# An LSTM reads a sequence one step at a time and keeps a *memory* of what it has read. Three
# *gates* control that memory. A gate is a number between 0 (closed) and 1 (open) by which another
# number is multiplied.
#
# Suppose that the memory holds 2.0, and that the new input suggests the value 0.5, which is called
# the *candidate*. The *forget gate* is the share of the old memory that is kept, and the *input
# gate* is the share of the candidate that is added. The *output gate* decides how much of the new
# memory is passed on, after the function tanh has squeezed it to between −1 and 1.

# %%
memory, candidate = 2.0, 0.5
forget_gate, input_gate, output_gate = 0.5, 0.8, 0.5

memory = forget_gate * memory + input_gate * candidate
output = output_gate * np.tanh(memory)
print(f"new memory: {memory:.2f}; output: {output:.2f}")

# %% [markdown]
#
# A real LSTM has several such memories, so we write them as a vector $\mathbf{c}_t$ at step $t$,
# and its outputs as $\mathbf{h}_t$. With $\odot$ for multiplication element by element,
#
# $$
# \begin{aligned}
# \mathbf{c}_t &= \mathbf{f}_t \odot \mathbf{c}_{t-1} + \mathbf{i}_t \odot \mathbf{g}_t , \\
# \mathbf{h}_t &= \mathbf{o}_t \odot \tanh \mathbf{c}_t .
# \end{aligned}
# $$ (plstm-cell)
#
# The forget gate $\mathbf{f}_t$, the input gate $\mathbf{i}_t$, the output gate $\mathbf{o}_t$ and
# the candidate $\mathbf{g}_t$ each come from a small learnt layer, which sees the new input
# $\mathbf{x}_t$ and the last output $\mathbf{h}_{t-1}$.
#
# This network sees only one moment of the plant, so the steps are not steps in time. The LSTM may
# take one variable in each step. It may also take the whole row in a single step, and then it makes
# no use of its memory.

# %% tags=["remove-input"] caption="One step of an LSTM. The memory runs along the top and is changed only by gates." alt="A block diagram in which a forget gate, an input gate, a candidate and an output gate act on a memory line."
plots.lstm_cell()

# %% tags=["remove-input"] caption="PLSTM-CNN joins the two branches' features. Its serial rival feeds one into the other." alt="Two block diagrams. In the first a row goes through a CNN and an LSTM side by side. In the second it goes through the LSTM and then the CNN."
plots.parallel_and_serial()

# %% [markdown]
# ### Putting the variables in order
#
# A convolution is useful only if neighbouring values are related, so the paper needs a measure of
# how closely two variables are related. It uses their *mutual information* (互信息), which says how
# much we learn about one variable when we are told the other.
#
# Split each of two variables into "low" and "high", so that their scatter plot has four cells. If
# the variables were unrelated, each cell would hold a quarter of the points. Now suppose that they
# are always low together or high together. Two cells then hold half of the points each, which is
# twice as many as chance would give. Each of the two adds $0.5 \times \log_2 2 = 0.5$, so the
# mutual information is 1 bit. For unrelated variables each cell adds $0.25 \times \log_2 1$, and
# the total is 0.
#
# In general, lay a grid over the scatter plot of two variables $X$ and $Y$. Let $p(r, s)$ be the
# share of the points that lie in column $r$ and row $s$ of the grid, and let $p(r)$ and $p(s)$ be
# the shares in that whole column and that whole row. Then
#
# $$
# I(X; Y) = \sum_{r, s} p(r, s) \log_2 \frac{p(r, s)}{p(r)\, p(s)} .
# $$ (plstm-information)

# %% tags=["remove-input"] caption="Mutual information on a grid. It is high when knowing the column narrows down the row, whatever the shape of the relation." alt="Two scatter plots on a four by four grid: a U shape that fills a few cells, and a uniform cloud that fills them all."
plots.information_grid()

# %% [markdown]
# The result depends on the grid. The maximal information coefficient (MIC, 最大信息系数) therefore tries
# many grids of $R \times S$ cells and takes the best. It divides by the most information that each
# grid could show, so that MIC lies between 0 and 1. For $n$ points,
#
# $$
# \operatorname{MIC} = \max_{R S \le n^{0.6}} \frac{I(X; Y)}{\log_2 \min(R, S)} .
# $$ (plstm-mic)
#
# The variables are then put into a *chain*. It starts with one variable, and each step adds the
# unused variable that has the highest MIC with the last one. `MICOrder` builds the chain, and
# `PLSTMCNN` is the network.
#
# | Symbol | Meaning | In the library |
# |---|---|---|
# | $W_i$ | the kernels of a layer | `PLSTMCNN(filters=…)` sets their number |
# | $F_i$ | the dense layers | `depth` sets their number |
# | $\mathbf{c}$, $\mathbf{h}$ | the LSTM's memory and output | `units` sets their length |
# | $I$, MIC | information on a fixed and on the best grid | `grid_information`, `mic` |
# | $n$ | the points from which MIC is computed | `MICOrder(max_samples=…)` |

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
# Three valves never move in the paper's data. This tells us that the plant ran in mode 1 under
# Ricker's controller, and it leaves 50 variables. There is one normal run of 500 hours. Each of 20
# faults has ten runs that start from different states, and the ten faulty hours of each run are
# kept. The *rows* of all these runs are then split at random into training, validation and test
# rows. The next cell simulates the runs, and `part` says to which of the three sets each row
# belongs.

# %%
runs, part = paper.experiment(seeding, split, seed)
table(part[part != "unused"].value_counts().to_frame("rows"), rows=",.0f")

# %% [markdown] assumes="seeding"
# The revised plant model runs in Simulink. To start it from another initial state, one loads a
# saved state and runs the model again. That sets the clock back to zero. Unless someone changes the
# seed, the model then repeats the same noise and the same random disturbances. The paper mentions
# no seeds, so we also use one seed for all runs.

# %% assumes="seeding" caption="Two of the ten runs of fault 3. They start from different states, but the controllers have erased the difference long before the onset, and one line hides the other." alt="Time series of two variables for two runs, which lie on top of each other."
repeats = runs.select(faults=[3])
labels = dict(zip(repeats.facts.index, ["first start", "second start"], strict=False))
plots.traces(repeats.select(runs=list(labels)), ["xmeas_7", "xmeas_1"], labels)

# %%
first, second = (runs.X.loc[run, "xmeas_7"] for run in labels)
print(f"correlation of the two runs' reactor pressures: {first.corr(second):.4f}")

# %% tags=["remove-input"]
expect(first.corr(second) > 0.99, "the two runs coincide")

# %% [markdown] assumes="seeding split"
# The ten runs of a fault are therefore almost exact copies of one run. Each faulty test row has
# nine near copies in the other runs, and the random split puts most of them into the training set.
# A network can then score well just by remembering its training rows.

# %% [markdown]
# ### Which faults resemble normal operation?
#
# The paper measures the mutual information between each fault's data and the normal data. Mutual
# information is computed from pairs of values, and the paper does not say which faulty row it pairs
# with which normal row. We pair rows that have the same time, and average the result over the
# measured variables. For comparison, we do the same on runs that each have their own seed.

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
# Two runs with independent noise share no information, however alike they look. With one seed, the
# five highest faults are 3, 5, 9, 15 and 16, and these are exactly the five that the paper names.
# Their lead is small, and one of our three recorded seeds gives a different set of five. But
# separate seeds give no such pattern at all. This suggests that the paper's faulty runs had the
# same noise as its normal run.

# %% [markdown]
# ### The order of the variables
#
# Each variable is first turned into a z-score: we subtract its mean and divide by its standard
# deviation. Then `MICOrder` builds the chain, starting from the reactor temperature. The paper does
# both steps before it splits the rows. When we hold out whole runs, we use only the training rows.

# %% caption="The chain that starts at the reactor temperature. Each bar is the MIC of the two variables on either side of it." alt="A bar chart over 50 variable names. A few links are strong, and most are weak."
seen = runs.X[part == "train" if split == "runs" else part != "unused"]
scaler = StandardScaler().set_output(transform="pandas").fit(seen)
chain = MICOrder(start="xmeas_9", max_samples=mic_rows, random_state=seed).fit(seen)

X = scaler.transform(runs.X)[chain.get_feature_names_out()]
plots.variable_chain(X.columns, chain.links_)

# %% [markdown]
# Each step takes the best link that is available at that moment, and never goes back to improve an
# earlier choice. Only a few links are strong. The variables at the end of the chain are simply
# those that no earlier step chose.
#
# ### One network, trained now
#
# We build the network from the parameters at the top of this page. During training, *dropout* sets
# a random share of the LSTM's outputs to zero, so that the network cannot rely on any one of them.

# %%
model = PLSTMCNN(
    filters=filters,
    depth=depth,
    residual=residual,
    pooling=pooling,
    units=units,
    stepwise=stepwise,
    dropout=dropout,
    epochs=epochs,
    batch_size=batch_size,
    learning_rate=learning_rate,
    scale=False,  # X already holds z-scores
    random_state=seed,
)

# %% [markdown]
# The network learns from the training rows only. After each epoch it is scored on the validation
# rows, and the weights of the best epoch are kept, unless `keep_best` is off.

# %%
validation = part == "validation" if keep_best else None
model.fit(X, runs.y, subset=part == "train", validation=validation)
print(f"kept the weights of epoch {model.best_epoch_} of {epochs}")

# %% [markdown]
# A full training takes up to ten minutes, so the standard build of this book trains for fewer
# epochs than the paper did. The recorded trainings show how the rate goes on.

# %% caption="The mean diagnosis rate on the validation rows: this run's training, and the mean of the recorded ones." alt="Two curves that rise steeply at first and then level off."
published = curve.declared.trials  # one row for each recorded training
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

# %% [markdown]
# Now we test the network. The diagnosis rate of a class is the share of its test rows that get the
# right label. The paper's score is the mean of these rates over all 21 classes, normal operation
# included.

# %%
tested = part == "test"
truth = runs.y[tested]
is_right = truth == model.predict(X[tested])
class_rates = is_right.groupby(truth).mean()

print(f"mean diagnosis rate: {class_rates.mean():.1%}")
print("the four hardest classes:", class_rates.nsmallest(4).index.tolist())

# %% [markdown]
# The *ledger* collects our value for each of the paper's claims, and makes the table at the top of
# this page. `paper.outcome` counts this network's right and wrong answers, and `paper.findings`
# turns the counts into a value for each claim. If `n_seeds` is above one, `paper.trial` repeats all
# the steps above for each further seed.

# %%
plan = paper.plan(globals(), range(seed, seed + n_seeds), paper.CURVE)
results = [paper.outcome(model, X, runs, part) | paper.data_facts(runs, part, bins)]
results += [paper.trial(**arguments) for _, arguments in plan[1:]]

ledger.add_all(paper.findings(tabulate(plan, results)))
ledger.add("epoch_seconds", model.history_["seconds"].median())

# %% [markdown]
# To see what the network has learnt, we draw some test rows with t-SNE. This method places each row
# on a flat map, so that similar rows lie close together.

# %% caption="t-SNE maps of test rows, as this network receives them and as its output layer sees them. Numbers are faults. Distances between clouds mean little." alt="Two scatter plots. At the input most faults form one mixed cloud. At the last layer many have islands of their own, and a mixed cloud remains."
maps, map_labels = paper.feature_maps(model, X[tested], truth, map_rows, seed)
plots.fault_maps(maps, map_labels)

# %% [markdown] assumes="defaults"
# At the input, most faults lie in one mixed cloud. At the last layer, many of them form groups of
# their own. The mixed cloud that remains holds the faults that are hard to recognise from a single
# row.

# %% [markdown]
# ### Fault by fault
#
# The results from here to the exercises come from the recorded trainings. We compare PLSTM-CNN with
# two of the paper's rival networks and with a *perceptron*, a plain network of two hidden layers in
# which every unit sees all the outputs of the layer before.

# %% caption="The share of each class's test rows that is diagnosed correctly, for the first seed. Class 0 is normal operation." alt="A heat map with four models and 21 classes. Most cells are dark, and faults 3, 9, 15 and 16 are paler."
shown = ["PLSTM-CNN", "2-D CNN", "LSTM", "perceptron"]


def per_class(column):
    rates = paper.by_class(published, "main", "rivals", "baselines", column=column)
    return rates.groupby("method").first().loc[shown].T


plots.rate_map(per_class("rate"))

# %% [markdown]
# The paper also counts *false positives*, which are rows that are given a class's label although
# they belong to another class.

# %% caption="False positives as the paper counts them: the share of all other classes' rows that are given this label." alt="A heat map that is nearly white, except at the faint faults."
plots.rate_map(
    per_class("false_positives"), "false-positive rate (%)", digits=1, high=0.1
)

# %% [markdown]
# Which labels do the wrongly diagnosed rows of faults 3, 9, 15 and 16 get? We read that from each
# recorded training's *confusion matrix*, which counts the rows by their true class and by the label
# given.

# %%
confusions = published.query("study == 'main'")["confusion"]
mistaken_for = confusions.apply(paper.hard_fault_errors).mean()
table(mistaken_for.rename_axis("mistaken for").to_frame("share"), share=".0%")

# %% tags=["remove-input"]
expect(mistaken_for["each other"] > 0.5, "the faint faults are taken for each other")
expect(
    set(per_class("rate")["PLSTM-CNN"].nsmallest(2).index) == {15, 16},
    "faults 15 and 16 are the hardest",
)

# %% [markdown] assumes="defaults"
# This is much like the pattern that the paper describes. Faults 15 and 16 are by far the hardest.
# Faults 3, 9, 15 and 16 change the plant very little, and the network mostly mistakes them for each
# other, because with one seed all four are near copies of the same ten hours. It seldom mistakes
# them for normal operation, because the normal rows come from 500 hours of noise and most of them
# look different from those ten hours.

# %% [markdown]
# ### Five networks, and a smaller sample
#
# The paper compares PLSTM-CNN with four other networks: each of its two branches alone (the 1-D CNN
# and the LSTM), the two branches in series, and a 2-D CNN that sees several rows at once. We add
# the perceptron and quadratic discriminant analysis (QDA), which fits one Gaussian distribution to
# each class. The paper also repeats its test on a *small sample*, which has 2,000 normal rows in
# place of 10,000.
#
# The four rival networks, and all networks on the small sample, were trained only once, with one
# seed. The claims about them therefore get no verdict. PLSTM-CNN's own rate differs by
# {glue:text}`seed_gap:.1f` percentage points between its best and its worst recorded seed, so a gap
# of that size between two networks may be chance.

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
record(seed_gap=100 * np.ptp(contest.at["PLSTM-CNN", "mean_rate"]))
expect(
    full["PLSTM-CNN"] > full[["1-D CNN", "LSTM"]].max()
    and full["PLSTM-CNN"] < full[["2-D CNN", "perceptron"]].min(),
    "PLSTM-CNN beats its two branches, and loses to the 2-D CNN and the perceptron",
)

# %% [markdown] assumes="defaults"
# PLSTM-CNN beats each of its two branches alone, as the paper says. Our 2-D CNN is ahead of it,
# because that is the only network that sees how the variables change in time. The paper's 2-D CNN
# may have been built quite differently from ours. The plain perceptron is ahead too. A likely
# reason is that the CNN branch averages over all positions in the row. It thus loses much of the
# information about *which* variable moved, and a diagnosis depends mostly on that.

# %% [markdown]
# ## What the paper leaves open
#
# ### The declared reading
#
# The *declared reading* is the one that we think the authors most likely used, and the verdicts are
# based on it. The paper's parallel branches and its dropout of 0.8 are the same as in LSTM-FCN, an
# earlier network by Karim et al. So where the paper does not describe its network, we follow
# LSTM-FCN.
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
# - The paper's diagram of the network is not available. We chose the order of the steps within a
#   dense layer, and the place of the residual connections.
# - The paper does not give the layers of the rival networks. We build them from PLSTM-CNN's own
#   parts, with a dropout of 0.2. Our 2-D CNN sees a `window` of half an hour.
# - The paper changes its network until the test result is good enough. We train each network once
#   for each seed, and do not tune it.
# - The paper does not say where its ten initial states came from. Ours are the final states of ten
#   normal runs of 24 hours.
# - We compute MIC on a sample of the rows.
#
# To check our code, we built the same network from the layers of Keras 3.16 and gave it our
# weights. On one batch of rows the two losses are equal, and the gradients of the convolutions
# agree to one part in 100,000.
#
# ### Other readings
#
# A [specification curve](curves) shows the paper's main result under many readings at once. A
# training takes up to ten minutes, so each of the other readings is trained with one seed. It is
# repeated with two more seeds only if the first reaches the paper's number.

# %% caption="The mean diagnosis rate under the declared reading and 12 others. Each column is a reading, and the dots below show its choices." alt="Three steps of points, one for each way to seed the runs. The paper's line touches the top of the middle step."
plots.specification_curve(curve)

# %% [markdown]
# The verdicts are given here. The ledger judges each claim by the recorded trainings of the
# declared reading, and it counts how many of the other readings reach the paper's mean rate.

# %%
ledger.add_declared(curve.declared)
ledger.add_others(*curve.others, only=["mean_rate"])
curve.summary()

# %% [markdown]
# The next two tables show how much each choice matters, and which choices lie behind any reading
# that reaches the paper's number.

# %%
curve.ranking()

# %%
reached = curve.choices.loc[curve.marks["reaches"]]
table(reached.T.add_prefix("reading ").rename_axis("choice").astype(str))

# %% tags=["remove-input"]
expect(curve.influence.index[0] == "Seeds", "the seeds matter most")
expect(
    reached[["Seeds", "Dense layers"]].to_numpy().tolist()
    == [["one for all runs", "3"]],
    "one deeper reading reaches it",
)

# %% [markdown] assumes="defaults"
# The way in which the runs are seeded matters far more than any choice about the network. The
# reading that reaches the paper's number has one seed for all runs, like the declared one. Among
# other differences, it has a third dense layer. Holding out whole runs does not make the test fair
# when the runs share a seed, because each held-out run is then a copy of a training run.

# %% tags=["remove-input"]
curve.commands()

# %% [markdown]
# ## Under the sound protocol
#
# A fair test needs runs that the network has never seen. So we now give every run its own seed.
# Seven runs of each fault are used for training, one for validation and two for the test. The order
# of the variables and their z-scores are computed from the training rows alone. We call this the
# *sound protocol*. The table compares it with the two ways to share a seed among runs. Each of the
# three experiments was recorded three times, with different seeds.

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

# %% [markdown]
# We enter the sound protocol's results in the ledger, where they stand beside the paper's claims
# but get no verdict. Three claims about single faults are also checked under the other readings,
# though only under those that were trained with three seeds.

# %%
ledger.add_all(experiments["sound"].findings, sound=True, recorded=True)

repeated = [own for own in curve.others if own.parameters["n_seeds"] > 1]
repeated += [experiments["sound"], experiments["one for each fault"]]
ledger.add_others(*repeated, only=["perfect_faults", "hard_faults", "information"])

# %% [markdown]
# Fault 16 is a useful check, because no method should be able to recognise it. Here is the
# network's rate on that fault in each of the three experiments.

# %%
on_fault_16 = pd.Series(
    {
        name: paper.by_class(own.trials, "main")[16].mean()
        for name, own in experiments.items()
    }
)
table(on_fault_16.rename_axis("experiment").to_frame("fault_16"), fault_16=".0%")

# %% tags=["remove-input"]
means = by_protocol.map(np.mean)
sound_rate, declared_rate, by_fault_rate = means.loc["PLSTM-CNN"]
record(
    sound_rate=sound_rate,
    declared_rate=declared_rate,
    by_fault_rate=by_fault_rate,
    reported_rate=paper.PAPER.claims["mean_rate"].reported,
    fault_16=on_fault_16["one for each fault"],
)
expect(sound_rate < 0.8 * declared_rate, "the rate falls by a fifth on new runs")
expect(means["sound"].idxmax() == "QDA", "QDA is the best on new runs")
recording.label()

# %% [markdown] assumes="defaults"
# On new runs, the network's rate falls by a fifth or more. When the runs of each fault share a
# seed, the network even gives the right label to {glue:text}`fault_16:.0%` of the rows of fault 16.
# Yet that fault changes no variable at all in this mode, as the first exercise shows. The network
# can only have memorised the noise of those runs. This shows how a rate like the paper's can arise,
# but it cannot tell us what the authors' data really were.
#
# For comparison, a model that always gives the same answer is right for one class in 21. QDA, which
# takes about a second to fit, beats both networks on new runs.

# %% [markdown]
# ## When to use it
#
# If you classify single rows of plant data, try QDA or a perceptron first. The variables of a plant
# have no natural order, so a convolution has little to work with. Convolutions and LSTMs are more
# useful when their input is a stretch of *time*. Whichever model you use, test it on whole runs
# that it has not seen, and check that your repeated simulations really differ from each other.
#
# ## Exercises
#
# ```{exercise} A fault with no trace
# :label: plstm-sixteen
#
# Simulate normal operation and fault 16 in mode 1 with the same noise. How much do they differ?
# What is the best mean rate that any method can reach on these 21 classes?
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
# Fault 16 disturbs the stripper's steam heating, and in mode 1 the steam valve is shut. So fault 16
# and normal operation give exactly the same data. Whatever a method gains on one of these two
# classes it loses on the other, and at best it is right for 20 classes in 21.
#
# ```{solution-end}
# ```
#
# ```{exercise} The first hour
# :label: plstm-first-hour
#
# The paper reports 100% for fault 8, a random variation. For the network that we trained on this
# page, plot the accuracy on that fault against the time since the fault began (the *onset*). Can
# any method be right from the first row of a new run?
# ```
#
# ```{solution-start} plstm-first-hour
# :class: dropdown
# ```

# %% caption="The accuracy on test rows of the network trained on this page, by the hour since the onset." alt="Curves for three faults. The step fault is diagnosed at once and the random faults only after an hour or more."
test = runs.rows(tested & runs.y.isin([4, 8, 13]))
right = test.y == model.predict(X.loc[test.X.index])
hour = np.ceil((test.time - 10).round(3)).astype(int).rename("hour after the onset")
plots.curves(right.groupby([hour, test.y]).mean().unstack().add_prefix("fault "))

# %% [markdown]
# No. A random disturbance starts from zero, and its effect needs time to travel through the plant.
# Its first rows are labelled as faulty but look just like normal rows. A network can get them right
# only if it has memorised copies of them.
#
# ```{solution-end}
# ```
#
# ```{exercise} MIC against correlation
# :label: plstm-mic-exercise
#
# Compute both for a noisy line, a parabola, a wave and pure noise. What does MIC give for noise,
# and what does that say about the end of the chain?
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
# MIC finds the curved relations that correlation misses. But it is well above zero even for pure
# noise, because it takes the best of many grids, and some grid always fits a little by chance. The
# last links of our chain are hardly higher than this, so the order of those variables means
# nothing.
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
