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
# Before a fault can be named it must be noticed, and noticing needs no examples of faults. A
# *monitor* (过程监测) learns what normal operation looks like and measures how far each new row lies
# from it. This chapter builds the three monitors that papers on this plant most often compare
# themselves with, and checks them against two standard tables.
#
# | Source | Figures | Our largest difference |
# |---|---|---|
# | Yin and others (2012), PCA | 30 detection rates | {glue:text}`yin_gap:.3f` percentage points |
# | Russell, Chiang and Braatz (2000), PCA | 42 missed-detection rates | {glue:text}`russell_gap:.1f` points |
# | The same, CVA residual | 4 missed-detection rates | {glue:text}`cva_gap:.1f` points |

# %% [markdown] assumes="n_components lags false_alarm_rate"
# Two lessons follow. The textbook formulas for alarm limits give several times the false alarms
# that they promise. And a monitor that models time finds faults that a static one misses.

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
# A plant's variables move together: a flow follows its valve, and three pressures rise as one. So
# normal rows fill a thin cloud. A row can leave it by going too far *along* it, or by stepping *off*
# it. The second kind is invisible to alarms on single variables.

# %% tags=["remove-input"] caption="The two distances. Normal rows lie along a line. T² measures distance along it, and SPE distance from it." alt="A narrow tilted cloud of points. One arrow runs along the cloud beyond its end, and another leaves it at a right angle."
plots.two_distances()

# %% [markdown]
# Principal component analysis (PCA, 主成分分析) finds the cloud's axes. Let $x$ be a row, z-scored
# with the normal data's means and standard deviations, and let the covariance of such rows have
# eigenvectors $p_i$ and eigenvalues $\lambda_1 \ge \lambda_2 \ge \dots$ Keep the first $a$.
# Hotelling's $T^2$ is the distance along them, each in units of its own spread,
#
# $$
# T^2 = \sum_{i \le a} \frac{(p_i^\top x)^2}{\lambda_i} ,
# $$ (monitor-t2)
#
# and the squared prediction error (SPE, also called $Q$, 平方预测误差) is all that they leave out:
#
# $$
# \mathrm{SPE} = \sum_{i > a} (p_i^\top x)^2 .
# $$ (monitor-spe)
#
# ### Adding time
#
# A row also follows from the rows before it. *Dynamic* PCA (动态主成分分析) puts the last $\ell$ rows
# beside the current one and runs PCA on that longer vector $v$.
#
# Canonical variate analysis (CVA, 规范变量分析) asks a sharper question of the same vector: which
# combinations of the recent past best predict the near future $f$? With $\Sigma$ for covariances, the
# singular value decomposition
#
# $$
# \Sigma_{vv}^{-1/2}\, \Sigma_{vf}\, \Sigma_{ff}^{-1/2} = U S V^\top
# $$ (monitor-cva)
#
# gives the variates $z = U^\top \Sigma_{vv}^{-1/2} v$, which all have unit variance. The first $k$
# act as the plant's *state*, and their sum of squares is $T^2$. The sum over the others takes the
# place of SPE. Unlike {eq}`monitor-spe`, it weighs a quiet direction as much as a noisy one.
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
# We learn from the short normal run of the [classic files](classic-files), and set the limits on the
# long one, so that the two statistics together alarm on the share of its rows that we asked for.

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
# Fault 1, a step in the feed's composition, shows in both statistics. Fault 4 shows in SPE only: the
# reactor's cooling valve opens further while the temperature stays put, which breaks the pattern.
# Fault 5 is a warning. Its alarm clears once the controllers have absorbed it, though the fault is
# still there.

# %% [markdown]
# ## Which variables?
#
# Each statistic is a sum of squares, so it can be shared out among the variables. These
# *contributions* (贡献图) tell an operator where to look. We average them over the first hour.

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
# For fault 4, warmer cooling water, the leading variable is the cooling water valve. That is the
# *symptom*: the water's inlet temperature is not measured at all. Contributions also smear onto
# healthy variables that are correlated with the faulty one, so read them as a hint.

# %% [markdown]
# ## The published tables
#
# ### Yin and others
#
# They use 33 variables, leaving out the analysers, and alarm when either statistic passes its
# textbook 99% limit. For $n$ training rows the limit on $T^2$ is
#
# $$
# \frac{a\,(n^2 - 1)}{n\,(n - a)}\; F_{0.99}(a,\, n - a) ,
# $$ (monitor-limit)
#
# and that on SPE is Jackson and Mudholkar's approximation from the discarded eigenvalues.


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
# The columns are detection rates with 9 and with 17 components. They agree to the rounding.
#
# ### Russell, Chiang and Braatz
#
# They use all 52 variables, and set each limit on its own to the tenth-highest value in the long
# normal run. They report the share of rows that is *missed*; we show the share detected.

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
# CVA's residual is the best statistic. On fault 19, a sticking valve, it detects
# {glue:text}`cva_19:.0%` of the rows where PCA detects {glue:text}`pca_19:.0%`. No statistic sees
# faults 3, 9 and 15, which is why most papers leave them out. [The diagnoser](diagnoser) finds them
# by adding up faint evidence over many rows.

# %% [markdown]
# ## Where to put the limit
#
# Equation {eq}`monitor-limit` assumes independent Gaussian rows. Plant data are neither: one day
# holds only a few of the slow swings, so the next day goes where the first never did. We ask each
# monitor for the same rate in three ways, and count the alarms on fresh normal runs.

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
# Asked for {glue:text}`asked:.0%`, which they apply to each statistic, the formulas give PCA
# {glue:text}`textbook:.1%` in all, and the dynamic monitors far more, since they fit three times as
# many directions to the same 500 rows. The library's default holds out blocks of the training run.
# A separate normal run, given to `calibrate`, does better on average. Even that gives more alarms than
# we asked for: two days hold too few swings to pin down a rare event. Never compare two detection
# rates without their false alarms.

# %% [markdown]
# ## When to use it
#
# Use a monitor when you have normal history and no labelled faults. Start with PCA, whose charts are
# easy to explain, and move to CVA when faults change how variables *move* more than where they sit.
# Set the limits on data that the model has not seen.
#
# A monitor says that something is wrong and hints at where. It cannot say *what*: that takes labelled
# faults, and the methods of the next chapters.
#
# ## Exercises
#
# ```{exercise} The statistics by hand
# :label: monitor-by-hand
#
# Compute {eq}`monitor-t2` and {eq}`monitor-spe` with scikit-learn's `PCA`, and compare them with the
# monitor's.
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
# Only rounding is left. SPE is the squared error of rebuilding a row from its $a$ scores, hence its
# name.
#
# ```{solution-end}
# ```
#
# ```{exercise} The fault that fades
# :label: monitor-fades
#
# PCA loses fault 5 after a few hours. Does keeping more components bring it back? Which variable
# still carries it?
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
# Yes, but only when SPE is left with the quietest directions. The condenser's cooling valve,
# `xmv_11`, is driven by the product flow, `xmeas_17`, so in normal operation one is almost a copy of
# the other. Fault 5 shifts that relation for good, by too little to show among noisier directions.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} Three in a row
# :label: monitor-persist
#
# Control rooms often announce an alarm only after several in a row. What does that do to CVA's false
# alarms, and to its detection rate?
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
# Most false alarms go and most detections stay, because a fault lasts and chance does not. The price
# is a few rows of delay.

# %% [markdown]
# ```{solution-end}
# ```

# %% tags=["remove-input"]
record(profile=profile)
