# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: mean_detection, label: mean detection rate of the monitors, format: ".1%"}
#     profiles:
#       smoke: {normal_runs: 2}
#       paper: {normal_runs: 40}
#     allowed:
#       false_alarm_rate: {exclusiveMinimum: 0, exclusiveMaximum: 0.5}
#       n_components: {minimum: 1, maximum: 45}
#       lags: {minimum: 1, maximum: 4}
#       charted_faults: {minItems: 1, maxItems: 6, uniqueItems: true, items: {minimum: 1, maximum: 21}}
#       normal_runs: {minimum: 2, maximum: 200}
#       seed: {minimum: 0, maximum: 1000000000}
# ---

# %% [markdown]
# # Is anything wrong? Monitoring

# %% tags=["parameters", "hide-input"] folded="the parameters"
profile = "standard"
false_alarm_rate = 0.01
n_components = 11  # of static PCA, as Russell, Chiang and Braatz chose
lags = 2  # earlier rows that the dynamic monitors see
charted_faults = [1, 4, 5]
normal_runs = 10  # fresh ones, on which to count false alarms
seed = 0

# %% [markdown]
# ## At a glance
#
# Before a fault can be named it must be noticed, and we can notice a fault without ever having seen
# one. A *monitor* (过程监测) learns what normal operation looks like. It then measures how far each new
# *row* of data (the values of all variables at one moment) lies from normal, and raises an alarm
# when that distance passes a limit. This chapter builds the three monitors with which papers on
# this plant most often compare their methods: principal component analysis (PCA), dynamic PCA and
# canonical variate analysis (CVA). It checks our results against two well-known published tables.
#
# | Source | Figures | Our largest difference |
# |---|---|---|
# | Yin and others (2012), PCA | 30 detection rates | {glue:text}`yin_gap:.3f` percentage points |
# | Russell, Chiang and Braatz (2000), PCA | 42 missed-detection rates | {glue:text}`russell_gap:.1f` points |
# | The same, CVA residual | 4 missed-detection rates | {glue:text}`cva_gap:.1f` points |

# %% [markdown] assumes="n_components lags false_alarm_rate"
# The chapter has two main lessons. First, the textbook formulas for the limits give several times
# as many *false alarms* (alarms during normal operation) as they promise. Second, a monitor that
# also looks at earlier rows finds faults that a monitor of single rows misses.

# %% [markdown]
# These results use the {glue:text}`profile` profile.

# %% tags=["hide-input"] folded="the imports"
import pandas as pd

import tepbook
from tepbook import plots
from tepbook.book import expect, record, table
from tepbook.methods import CVAMonitor, PCAMonitor
from tepbook.papers import pca_tables as published

# %% [markdown]
# ## The method
#
# ### Two ways to be abnormal
#
# A plant's variables move together. For example, a flow follows its valve, and three of the
# pressures rise and fall at the same time. So when we plot normal rows as points, they form a thin
# cloud. A faulty row can leave that cloud in two ways: it can go too far *along* the cloud, or it
# can move *away* from it. In the second case every variable may still be in its usual range, so
# alarms on single variables do not notice.

# %% tags=["remove-input"] caption="The two distances. Normal rows lie along a line. T² measures distance along it, and SPE distance from it." alt="A narrow tilted cloud of points. One arrow runs along the cloud beyond its end, and another leaves it at a right angle."
plots.two_distances()

# %% [markdown]
# Take two variables as *z-scores*, which means that we subtract each one's normal mean and divide
# by its normal standard deviation. If their correlation is 0.9, the cloud has a long axis in the
# direction $(1, 1)$, with variance 1.9, and a short axis in the direction $(1, -1)$, with variance
# 0.1. We measure two things for each row. $T^2$ is its squared distance along the long axis,
# divided by the variance of that axis. SPE is its squared distance from the long axis.
#
# | Row | Squared distance along | $T^2$ | SPE |
# |---|---|---|---|
# | $(2, 2)$ | 8 | $8 / 1.9 = 4.2$ | 0 |
# | $(1, -1)$ | 0 | 0 | 2 |
#
# In the first row both variables are high, but they agree with each other, so only $T^2$ is large.
# In the second row neither value is unusual, but they disagree. Its SPE is 20 times the normal
# average of 0.1.
#
# Principal component analysis (PCA, 主成分分析) finds such axes, or *components*, for any number of
# variables. Let $x$ be a row of z-scores. The axes $p_i$ are the eigenvectors of the covariance
# matrix of the normal rows, and the eigenvalues $\lambda_1 \ge \lambda_2 \ge \dots$ are the
# variances along them. We keep the first $a$ axes. Hotelling's $T^2$ adds up the squared distances
# along them, each divided by its variance,
#
# $$
# T^2 = \sum_{i \le a} \frac{(p_i^\top x)^2}{\lambda_i} ,
# $$ (monitor-t2)
#
# and the squared prediction error (SPE, also called $Q$, 平方预测误差) adds up the squared distances
# along all the other axes:
#
# $$
# \mathrm{SPE} = \sum_{i > a} (p_i^\top x)^2 .
# $$ (monitor-spe)
#
# ### Adding time
#
# Each row also depends on the rows before it, and a fault can change that dependence. *Dynamic* PCA
# (动态主成分分析) joins the current row and the $\ell$ rows before it into one long vector $v$, and runs
# PCA on that. With 52 variables and $\ell = 2$, for example, $v$ holds $3 \times 52 = 156$ values.
#
# Canonical variate analysis (CVA, 规范变量分析) starts from the same vector, but it looks for the
# combinations of the recent past that best predict the near future. Suppose that $v$ holds just two
# unrelated z-scores. One is a slowly changing level, whose correlation with its next value is 0.9.
# The other is pure noise, which predicts nothing. CVA keeps the level as the plant's *state*, and
# treats the noise as the remainder, or *residual*. If the level is now 2 and the noise is 3, then
# $T^2 = 2^2 = 4$ and the residual statistic is $3^2 = 9$.
#
# In general, let the vector $f$ hold the next few rows, and let $\Sigma$ stand for the covariance
# matrix of the two vectors in its subscript. The singular value decomposition
#
# $$
# \Sigma_{vv}^{-1/2}\, \Sigma_{vf}\, \Sigma_{ff}^{-1/2} = U S V^\top
# $$ (monitor-cva)
#
# gives the *variates* $z = U^\top \Sigma_{vv}^{-1/2} v$, which all have a variance of one. The
# diagonal of $S$ holds their correlations with the future, which were 0.9 and 0 in the example. The
# first $k$ variates are the state, and their sum of squares is $T^2$. The sum of squares of the
# others is the residual statistic, which takes the place of SPE. Unlike {eq}`monitor-spe`, it gives
# a direction that normally varies little as much weight as one that varies a lot.
#
# | Symbol | Meaning | In the library |
# |---|---|---|
# | $a$ | components kept | `PCAMonitor(n_components=…)` |
# | $\ell$ | earlier rows | `PCAMonitor(lags=ℓ)`, `CVAMonitor(lags=ℓ + 1)` |
# | $k$ | states | `CVAMonitor(n_states=…)` |
# | $T^2$, SPE | the statistics and their limits | `statistics(X)`, `limits_` |
#
# ## Control charts
#
# A *control chart* plots a statistic against time, together with its limit. We fit a `PCAMonitor`
# to the short normal run of the [classic files](classic-files). Then `calibrate` sets the limits on
# the long normal run, so that the share of its rows on which either statistic raises an alarm
# equals `false_alarm_rate`. Each fault begins at hour 8, which is called its *onset*.

# %% caption="Control charts of PCA. The dashed line is the limit, the dotted line is the onset, and orange rows raise an alarm." alt="T squared and SPE against time on logarithmic axes, for several faults. The curves jump over their limits at eight hours; for fault 5 they later fall back."
normal = tepbook.load_classic("train", faults=[0]).X
test = tepbook.load_classic("test")
held_out = test.select(faults=[0]).X

pca = PCAMonitor(n_components=n_components, false_alarm_rate=false_alarm_rate)
pca.fit(normal).calibrate(held_out)

charted = test.select(faults=charted_faults)
plots.control_charts(pca.statistics(charted.X), pca.limits_, charted)

# %% tags=["remove-input"]
over = pca.statistics(test.X) > pca.limits_
late = over[test.time > 24]
expect(
    late.loc[1].mean().min() > 0.9
    and late.loc[4, "SPE"].mean() > 0.8 > 0.2 > late.loc[4, "T2"].mean()
    and late.loc[5].any(axis=1).mean() < 0.1,
    "fault 1 shows in both statistics, fault 4 in SPE only, and fault 5 fades",
)

# %% [markdown] assumes="charted_faults n_components false_alarm_rate"
# Fault 1, a step in the feed's composition, shows in both statistics. Fault 4 shows in SPE only.
# The reactor's cooling valve opens further while the reactor's temperature stays the same, and that
# breaks the usual relation between the two. Fault 5 shows a weakness of this monitor. The alarm
# stops once the controllers have brought the plant back near its normal state, although the fault
# is still there.

# %% [markdown]
# ## Which variables?
#
# Each statistic is a sum of squares, so it can be divided into one part for each variable. These
# parts are called *contributions* (贡献图), and the largest ones tell an operator where to look. We
# average them over the first hour of each fault.

# %% caption="The variables that contribute most to SPE in the first hour of each fault." alt="Horizontal bars of the five largest contributions for each fault. For fault 4 the reactor cooling water valve leads."
first_hour = charted.rows((charted.time > 8) & (charted.time <= 9))
parts = pca.contributions(first_hour.X).groupby(first_hour.y).mean()
plots.leading_tags(dict(parts.iterrows()), "share of SPE")

# %% tags=["remove-input"]
expect(
    pca.contributions(test.X.loc[4][160:180]).mean().idxmax() == "xmv_10",
    "the cooling water valve leads for fault 4",
)

# %% [markdown] assumes="charted_faults n_components"
# In fault 4 the cooling water becomes warmer, and the variable that contributes most is the cooling
# water valve. The valve is not the cause of the fault. It is only reacting to the water's
# temperature at the inlet, which is not measured at all. A healthy variable can also get a large
# contribution just because it is correlated with a faulty one. So treat contributions as a hint,
# and not as a diagnosis.

# %% [markdown]
# ## The published tables
#
# ### Yin and others
#
# These authors use 33 variables, leaving out the readings of the composition analysers. They raise
# an alarm when either statistic passes its textbook 99% limit, which should be passed by only 1% of
# normal rows. For $n$ training rows, the limit on $T^2$ is
#
# $$
# \frac{a\,(n^2 - 1)}{n\,(n - a)}\; F_{0.99}(a,\, n - a) ,
# $$ (monitor-limit)
#
# where $F_{0.99}$ is the 99% point of the $F$ distribution. The limit on SPE comes from an
# approximation by Jackson and Mudholkar, which uses the eigenvalues of the axes that were not kept.


# %%
def by_fault(flags):
    """The share of each fault's rows, after the onset, that is flagged."""
    return pd.DataFrame(flags, test.X.index).groupby(test.y).mean().drop(0).squeeze()


yin = pd.DataFrame(index=published.YIN_DETECTED.index)
for a in (9, 17):
    monitor = PCAMonitor(n_components=a, limits="textbook")
    monitor.fit(normal[published.YIN_VARIABLES])
    yin[f"ours, {a}"] = by_fault(monitor.predict(test.X[published.YIN_VARIABLES]))
    yin[f"theirs, {a}"] = published.YIN_DETECTED[f"{a} components"]
table(yin, **dict.fromkeys(yin, ".2%"))

# %% [markdown]
# The table gives the *detection rate* of each fault, which is the share of its rows that raise an
# alarm, with 9 and with 17 components. Our rates differ from the published ones only by rounding.
#
# ### Russell, Chiang and Braatz
#
# These authors use all 52 variables. They set the limit of each statistic separately, at its
# tenth-highest value in the long normal run. They report the share of faulty rows that is *missed*,
# and we convert that to the share that is detected.

# %% caption="Detection rates at Russell, Chiang and Braatz's limits, beside their figures for PCA." alt="A heat map by fault. Our rows for PCA match the published rows. The last row, CVA's residual, is dark for all faults but 3, 9 and 15."
russell = {
    "PCA": PCAMonitor(n_components=11),
    "dynamic PCA": PCAMonitor(n_components=29, lags=lags),
    "CVA": CVAMonitor(n_states=29, lags=lags + 1),
}
detected = {}
for name, monitor in russell.items():
    monitor.fit(normal).calibrate(held_out, together=False)
    rates = by_fault(monitor.statistics(test.X) > monitor.limits_)
    for statistic, shown in {"T2": "T²", "SPE": "SPE"}.items():
        detected[f"{name} {shown}"] = rates[statistic]
        if name == "PCA":
            detected[f"published {shown}"] = 1 - published.RUSSELL_MISSED[statistic]
detected = pd.DataFrame(detected)
plots.rate_map(detected, "detection rate (%)")

# %% tags=["remove-input"]
gaps = {
    "yin_gap": abs(yin.filter(like="ours") - yin.filter(like="theirs").to_numpy()),
    "russell_gap": abs(
        detected[["PCA T²", "PCA SPE"]] - detected.filter(like="published").to_numpy()
    ),
    "cva_gap": abs(1 - detected["CVA SPE"] - published.RUSSELL_CVA_MISSED),
}
gaps = {name: 100 * pd.DataFrame(gap).max().max() for name, gap in gaps.items()}
record(
    mean_detection=detected.drop(columns=detected.filter(like="published")).mean(
        axis=None
    )
)
record(**gaps, pca_19=detected.at[19, "PCA SPE"], cva_19=detected.at[19, "CVA SPE"])
expect(gaps["yin_gap"] < 0.00501, "Yin's figures agree to the rounding")
expect(detected.mean().idxmax() == "CVA SPE", "CVA's residual detects most")
expect(
    detected.loc[[3, 9, 15]].max(axis=None) < 0.15,
    "no statistic sees faults 3, 9 and 15",
)

# %% [markdown] assumes="n_components lags"
# CVA's residual statistic, labelled CVA SPE in the figure, detects the most. On fault 19, a
# sticking valve, it detects {glue:text}`cva_19:.0%` of the rows, while PCA's SPE detects
# {glue:text}`pca_19:.0%`. No statistic detects faults 3, 9 and 15, which is why many papers leave
# them out. [The diagnoser](diagnoser) finds them by adding up faint evidence over many rows.

# %% [markdown]
# ## Where to put the limit
#
# Equation {eq}`monitor-limit` assumes that the rows are independent of each other and have a
# Gaussian distribution. Plant data do not meet these assumptions. The plant swings slowly, so one
# day of training data contains only a few swings, and on the next day the plant reaches states that
# the monitor has not seen.
#
# We now set the limits of each monitor in three ways: by the textbook formulas, on blocks of the
# training run that are held out from the fit, and on a separate normal run. Each time we ask for
# the same false-alarm rate, and then count the alarms on new normal runs.

# %%
fresh = tepbook.simulate(0, n_runs=normal_runs, hours=48, seed=seed).X
asked = {"false_alarm_rate": false_alarm_rate}
false_alarms = pd.DataFrame().rename_axis("monitor")
for name, monitor in russell.items():
    monitor.set_params(limits="textbook", **asked).fit(normal)
    false_alarms.loc[name, "textbook formulas"] = monitor.predict(fresh).mean()
    monitor.set_params(limits="held out").fit(normal)
    false_alarms.loc[name, "held-out blocks"] = monitor.predict(fresh).mean()
    monitor.calibrate(held_out)
    false_alarms.loc[name, "a held-out run"] = monitor.predict(fresh).mean()
table(false_alarms, **dict.fromkeys(false_alarms, ".1%"))

# %% tags=["remove-input"]
record(asked=false_alarm_rate, textbook=false_alarms.at["PCA", "textbook formulas"])
expect(
    (false_alarms.idxmax(axis=1) == "textbook formulas").all()
    and false_alarms.mean().is_monotonic_decreasing
    and false_alarms["a held-out run"].between(false_alarm_rate, 0.05).all(),
    "the formulas alarm most and a held-out run least, though still more than asked",
)

# %% [markdown] assumes="defaults"
# We asked for {glue:text}`asked:.0%`. The textbook formulas apply that rate to each of the two
# statistics, so together they should give at most twice as much. In fact they give PCA
# {glue:text}`textbook:.1%`. They give the dynamic monitors far more, because those fit three times
# as many directions to the same 500 rows.
#
# The library's default is to hold out blocks of the training run. A separate normal run, given to
# `calibrate`, does better on average. Even that gives more alarms than we asked for, because two
# days of data are too few to estimate how often a rare event happens. So whenever you compare the
# detection rates of two methods, compare their false alarms too.

# %% [markdown]
# ## When to use it
#
# Use a monitor when you have data from normal operation but no labelled faults. Start with
# `PCAMonitor`, whose charts are easy to explain. Try `CVAMonitor` if your faults change how the
# variables move in time more than they change their levels. Always set the limits on data that the
# model was not fitted to.
#
# A monitor says that something is wrong, and gives a hint about where. It cannot say *which* fault
# has happened. For that you need labelled examples of the faults, and the methods of the next
# chapters.
#
# ## Exercises
#
# ```{exercise} The statistics by hand
# :label: monitor-by-hand
#
# Compute {eq}`monitor-t2` and {eq}`monitor-spe` with scikit-learn's `PCA`, and compare them with
# the monitor's.
# ```
#
# ```{solution-start} monitor-by-hand
# :class: dropdown
# ```

# %%
from sklearn.decomposition import PCA

scaled = (held_out - normal.mean()) / normal.std()
axes = PCA(n_components, svd_solver="full").fit(
    (normal - normal.mean()) / normal.std()
)
scores = axes.transform(scaled)
by_hand = pd.DataFrame(
    {
        "T2": (scores**2 / axes.explained_variance_).sum(axis=1),
        "SPE": ((scaled - axes.inverse_transform(scores)) ** 2).sum(axis=1),
    }
)
difference = (by_hand - pca.statistics(held_out)).abs().max(axis=None)
print(f"largest difference: {difference:.0e}")

# %% [markdown]
# The two differ only by rounding. The code also shows where SPE gets its name: it is the squared
# error that we make when we rebuild a row from its first $a$ components.
#
# ```{solution-end}
# ```
#
# ```{exercise} The fault that fades
# :label: monitor-fades
#
# PCA stops detecting fault 5 after a few hours. Does it detect the fault again if it keeps more
# components? Which variable still shows the fault?
# ```
#
# ```{solution-start} monitor-fades
# :class: dropdown
# ```

# %%
settled = test.X.loc[5][480:]
by_components = pd.DataFrame().rename_axis("components")
for a in (11, 30, 40, 45):
    monitor = PCAMonitor(n_components=a).fit(normal).calibrate(held_out)
    by_components.loc[a, "detected"] = monitor.predict(settled).mean()
    by_components.loc[a, "leading"] = monitor.contributions(settled).mean().idxmax()
table(by_components, detected=".0%")

# %% tags=["remove-input"]
expect(
    by_components.at[45, "detected"] > 0.9
    and by_components.at[45, "leading"] == "xmv_11",
    "the last components show the fault, in the condenser's cooling loop",
)

# %% [markdown] assumes="n_components false_alarm_rate"
# Yes, but only when it keeps so many components that SPE contains just the directions that normally
# vary least. The controller sets the condenser's cooling valve, `xmv_11`, from the product flow,
# `xmeas_17`, so in normal operation one is almost a copy of the other. Fault 5 changes that
# relation permanently. The change is small, so it is hidden as long as SPE also contains noisier
# directions.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} Three in a row
# :label: monitor-persist
#
# Control rooms often announce an alarm only after several in a row. What does that do to CVA's
# false alarms, and to its detection rate?
# ```
#
# ```{solution-start} monitor-persist
# :class: dropdown
# ```


# %%
def announced(X, count):
    alarms = pd.Series(russell["CVA"].predict(X), X.index).groupby("run")
    return (alarms.rolling(count).sum() == count).to_numpy()


persistence = pd.DataFrame(
    {
        "alarms_in_a_row": count,
        "false_alarms": announced(fresh, count).mean(),
        "detection_rate": by_fault(announced(test.X, count)).mean(),
    }
    for count in (1, 3, 6)
)
table(persistence, false_alarms=".2%", detection_rate=".1%")

# %% tags=["remove-input"]
kept = persistence.iloc[-1] / persistence.iloc[0]
expect(
    kept["false_alarms"] < 0.3 and kept["detection_rate"] > 0.9,
    "most false alarms go and most detections stay",
)

# %% [markdown] assumes="lags false_alarm_rate"
# Most false alarms disappear, and most detections remain. The reason is that a fault lasts for many
# rows, while an alarm that is due to chance is usually brief. The cost is that each fault is
# announced a few rows later.

# %% [markdown]
# ```{solution-end}
# ```

# %% tags=["remove-input"]
record(profile=profile)
