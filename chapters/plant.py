# ---
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
#   tepbook:
#     result: {name: typical, label: departure of the median fault, format: ".1f"}
#     profiles:
#       smoke: {hours: 12, onset: 2, n_runs: 2}
#     allowed:
#       hours: {minimum: 12, maximum: 500}
#       onset: {minimum: 0.5, maximum: 10}
#       mode: {minimum: 1, maximum: 6}
#       n_runs: {minimum: 2, maximum: 100}
#       seed: {minimum: 0, maximum: 1000000000}
# ---

# %% [markdown]
# # The plant

# %% tags=["parameters", "hide-input"] folded="the parameters"
hours = 24.0  # the length of the runs in the gallery
onset = 4.0  # when their faults begin
mode = 1  # the operating mode under Ricker's controller
n_runs = 8  # per fault, where runs are averaged
seed = 0

# %% [markdown]
# In 1993 Downs and Vogel, of the Eastman Chemical Company, published a model of one of its processes
# with the chemicals disguised as letters. It is unstable without control, it has a recycle that
# carries every upset everywhere, and it comes with a list of things that can go wrong. That made it
# the standard test for fault diagnosis: the Tennessee Eastman process (田纳西-伊斯曼过程).
#
# This chapter shows the plant, its two usual controllers and its faults, checks our simulator
# against the published data, and ends with the traps in those data.

# %% tags=["hide-input"] folded="the imports"
import pandas as pd

import tepbook
from tepbook import plant, plots
from tepbook.book import expect, record, table
from tepbook.datasets import compare_with_published
from tepbook.evaluation import departures

# %% [markdown]
# ## The process
#
# Four gases react to two liquid products, G and H, and a by-product F. An inert gas, B, comes in with
# the feed.
#
# $$
# \begin{aligned}
# \mathrm{A + C + D} &\to \mathrm{G} & \mathrm{A + E} &\to \mathrm{F} \\
# \mathrm{A + C + E} &\to \mathrm{H} & \mathrm{3\,D} &\to \mathrm{2\,F}
# \end{aligned}
# $$ (plant-reactions)

# %% tags=["remove-input"] caption="The flowsheet. Circles number the streams, and each valve carries the name of its column in the data." alt="Feeds A, D and E enter a header and then the reactor. Its vapour passes a condenser and a separator. Gas returns through a compressor, less a purge. Liquid goes to a stripper, where the A and C feed enters and the product leaves."
plots.flowsheet()

# %% [markdown]
# Follow the material. The reactions give off heat, which a cooling coil takes out of the **reactor**.
# Products leave it as vapour, together with unreacted gas. The **condenser** liquefies the products
# and the **separator** parts them from the gas, which the **compressor** sends back. A small **purge**
# keeps B and F from building up. Last, the **stripper** uses the fresh A and C feed to blow the
# remaining reactants out of the product.
#
# The model is a balance of each component and of energy in each vessel, plus the cooling water and the
# lag of each valve: 50 differential equations. If the reactor's pressure passes 3,000 kPa or its
# temperature 175 °C, or if a vessel nearly fills or empties, the plant **shuts down**.
#
# ## What is measured
#
# One call simulates it. Every data set in this book has the shape of its result, `Runs`.

# %%
runs = tepbook.simulate(faults=[0, 4], hours=hours, onset=onset, seed=seed)
runs.to_frame().iloc[:4, :8].round(3).pipe(table)

# %% [markdown]
# `runs.X` holds the variables, `runs.y` the fault acting in each row, and `runs.facts` one line about
# each run. There are three kinds of variable:
#
# - `xmeas_1` to `xmeas_22` are **sensors** of flow, pressure, level and temperature, each with noise.
# - `xmeas_23` to `xmeas_41` come from **analysers**. They report a sample that is 6 or 15 minutes old,
#   and hold it until the next.
# - `xmv_1` to `xmv_12` are the **commands** that the controller sends to the valves and the agitator.

# %% tags=["hide-output"] folded="the 52 variables, with their units and normal values"
variables = plant.variable_table().loc[runs.X.columns, ["name", "unit"]]
normal = runs.X[runs.y == 0]
table(variables.assign(mean=normal.mean(), sd=normal.std()), mean=".4g", sd=".2g")

# %% caption="Fault 4 warms the reactor's cooling water by 5 °C at the dotted line. The temperature gives one twitch; the lasting evidence is in the valve." alt="Two time series. Reactor temperature has one spike at the onset and returns to normal. The cooling water valve steps up and stays there."
plots.traces(runs, ["xmeas_9", "xmv_10"])

# %% [markdown]
# That is the first lesson of diagnosis under feedback: a good controller moves a fault out of the
# variable that it guards and into the valve that it uses. What a fault looks like therefore depends on
# the controller as much as on the plant.
#
# ## Two controllers
#
# The **classic** controller is the scheme of Lyman and Georgakis (1995) as tuned by Russell, Chiang and
# Braatz (2000). It made the data files that most papers use. Its 19 loops hold flows, levels,
# temperatures and compositions, but none holds the pressure.

# %% tags=["hide-output"] folded="the classic loops"
table(plant.loop_table("classic"), period_s="g")

# %% [markdown]
# **Ricker's** controller (1996) sets all the main flows in ratio to one production target, and lets
# slower loops trim the ratios. It does control pressure, through the purge. Papers that speak of "the
# revised model" or of a Simulink model nearly always mean this controller; the plant's equations are
# the same.

# %% tags=["hide-output"] folded="Ricker's loops"
table(plant.loop_table("ricker"), period_s="g")

# %% caption="Fault 1, a step in the A/C ratio of stream 4, under each controller from the same operating point." alt="Reactor pressure and A feed against time. Under the classic controller both ring for many hours; under Ricker's they make one slow swing."
same_fault = {"faults": 1, "hours": hours, "onset": onset, "seed": seed}
classic = tepbook.simulate(**same_fault)
ricker = tepbook.simulate(**same_fault, control="ricker", mode="base")
del ricker.X["xmv_12"]  # the classic data leave out the agitator
both = tepbook.Runs.concat([classic, ricker])
plots.traces(both, ["xmeas_7", "xmeas_1"], names={0: "classic", 1: "Ricker"})

# %% [markdown]
# Both controllers end up opening the A feed to replace the missing A, but by quite different paths.
# A model trained under one controller does not carry over to the other, and neither do its scores.
#
# ### Six modes
#
# Ricker's controller can run the plant at three mixes of G and H, each at a set rate (modes 1 to 3)
# or flat out (4 to 6). Mode 0, or `"base"`, is Downs and Vogel's original operating point, the only
# one that the classic controller knows.

# %% tags=["hide-input"]
modes = plant.mode_table()[
    ["G_to_H", "production", "reactor_temperature", "reactor_pressure"]
]
headings = ["G/H by mass", "production (m³/h)", "reactor (°C)", "reactor (kPa)"]
table(modes.set_axis(headings, axis=1), **{"reactor (kPa)": ".0f"})

# %% caption="Production is cut by a tenth at 4 h and restored at 14 h. The controller ramps to each new target." alt="Product flow and D feed fall along a ramp and climb back."
rate = modes.loc[mode, "production"]
schedule = {"production": {4: 0.9 * rate, 14: rate}}
turned_down = tepbook.simulate(
    control="ricker", mode=mode, setpoints=schedule, hours=26, seed=seed
)
plots.traces(turned_down, ["xmeas_17", "xmeas_2"])

# %% [markdown]
# A whole change of mode moves every set-point together. Here an operator takes the plant from mode
# 1 to mode 3, which makes less product with far more G in it.

# %% caption="A change from mode 1 to mode 3 that begins at 4 h." alt="The share of G in the product climbs from about 54% to 90% over some twenty hours, while the product flow falls."
changed = tepbook.simulate(control="ricker", mode_changes={4: 3}, hours=40, seed=seed)
plots.traces(changed, ["xmeas_40", "xmeas_17"])

# %% [markdown]
# Nothing in these two runs is a fault, and every row is labelled normal. A monitor that knows only
# one operating point would raise the alarm all the same.
#
# ## The faults
#
# The classic set has 21. *Steps* change something once. *Random* faults make it wander, *pulses* build
# up and let go, and a *sticking* valve ignores small commands. Downs and Vogel left faults 16 to 20
# "unknown", but the equations show what they are. For each fault, the gallery draws the variable that
# departs furthest from normal operation.

# %% caption="The 21 classic faults, each in its most telling variable, over a normal run in grey. A cross marks a shutdown." alt="A grid of 21 small time series. Some jump or oscillate far from the grey normal trace; those of faults 3, 9 and 15 barely leave it."
runs = tepbook.simulate(range(22), n_runs=n_runs, hours=hours, onset=onset, seed=seed)
normal = runs.select(faults=[0])
departure = departures(runs, normal)

first_runs = runs.facts.query("fault > 0 and replicate == 0")["fault"]
plots.gallery(runs, normal, first_runs.map(departure.idxmax(axis=1)).to_dict())

# %% tags=["remove-input"]
strongest = departure.max(axis=1)
expect(
    set(strongest.nsmallest(3).index) == {3, 9, 15},
    "faults 3, 9 and 15 are the faintest",
)
record(faintest=strongest[[3, 9, 15]].max(), typical=strongest.median())

# %% [markdown] assumes="hours onset n_runs"
# Measure a departure as the root-mean-square distance from the normal mean, in normal standard
# deviations, so that 1 means no change. The median fault reaches {glue:text}`typical:.0f` in its most
# telling variable. Faults 3, 9 and 15 reach at most {glue:text}`faintest:.1f`, which is why many papers
# leave them out. Notice too that the random faults and the pulses do not start at the dotted line.
# Such a disturbance changes course only at random times, and it begins at the first of them after
# the onset. For fault 18 that can take five hours. The rows in between are labelled faulty although
# nothing has happened yet, so no method can get them right.

# %% [markdown]
# Bathelt, Ricker and Jelali (2015) added eight faults, which run under Ricker's controller. The
# [atlas](atlas) describes all 28 faults one by one.

# %% tags=["hide-input"] caption="Faults 21 to 28 under Ricker's controller, each in its most telling variable." alt="A grid of eight small time series, most of them wandering more widely than the grey normal trace."
under_ricker = {
    "control": "ricker",
    "mode": mode,
    "hours": hours,
    "onset": onset,
    "seed": seed,
}
revised = tepbook.simulate([0, *range(21, 29)], n_runs=n_runs, **under_ricker)
revised_normal = revised.select(faults=[0])
telling = departures(revised, revised_normal).idxmax(axis=1)
first_runs = revised.facts.query("fault > 0 and replicate == 0")["fault"]
plots.gallery(revised, revised_normal, first_runs.map(telling).to_dict())

# %% [markdown]
# They also added 32 measurements (`extra_measurements=True`). Several read a disturbed temperature
# directly and turn the hardest faults into the easiest, so check whether a paper used 41 measurements
# or 73 before you compare its scores.
#
# ### Faults that come and go
#
# A published fault starts at once, at one size, and stays. Real ones are less tidy, so a `Fault` can
# have another size or sign, grow along a ramp, come and go, or act together with others.

# %% caption="Four variations on fault 4, seen in the reactor's cooling water valve." alt="Four traces of the valve: a step down that ends, a ramp to twice the usual step, a square wave, and a full step with wide random swings."
variations = {
    "colder, until 7 h": tepbook.Fault(4, magnitude=-1, end=7),
    "a ramp to double": tepbook.Fault(4, magnitude=2, ramp=6),
    "intermittent": tepbook.Fault(4, magnitude=0.5, on=1, off=1.5),
    "with 11 from 9 h": (4, tepbook.Fault(11, onset=9, magnitude=0.5)),
}
varied = tepbook.simulate(variations.values(), hours=12, onset=2, seed=seed)
plots.traces(varied, ["xmv_10"], names=dict(enumerate(variations)))

# %% [markdown]
# If every run's fault starts at the same hour, a model can learn the clock and not the fault. With
# `onset=(2, 8)`, each run draws its own onset between those hours.
#
# ### Sensors and valves that fail
#
# Any sensor can be biased, drift, freeze, drop out or turn noisy. What follows depends on whether a
# controller reads that sensor. Here the reactor's thermometer drifts upwards by 0.2 °C an hour,
# once inside the control loop and once only in the record.

# %% caption="A drifting thermometer: what is recorded, and the true temperature." alt="With the fault in the loop, the recorded temperature stays flat and the true one falls. With the fault only in the record, the recorded temperature rises and the true one stays flat."
drifts = [
    tepbook.Fault(variable="xmeas_9", kind="drift", magnitude=0.2, in_loop=in_loop)
    for in_loop in (True, False)
]
short = {"control": "ricker", "hours": 12, "onset": 2, "seed": seed}
drifting = tepbook.simulate(drifts, true_temperature=True, **short)
where = {0: "in the loop", 1: "only in the record"}
plots.traces(drifting, ["xmeas_9", "xmeas_9_true"], names=where)

# %% tags=["remove-input"]
moved = drifting.X.groupby("run").last() - drifting.X.groupby("run").first()
expect(
    abs(moved.at[0, "xmeas_9"]) < 0.2 and moved.at[0, "xmeas_9_true"] < -1.8,
    "the loop hides the drift and moves the plant",
)

# %% [markdown]
# Inside the loop, the faulty sensor is the one variable that looks healthy. The controller cools
# the reactor until the reading is right, so the error moves into the plant itself.
#
# A valve can fail too. A *stuck* valve stays where it is, and a *sticking* one ignores any change
# of its command that is smaller than a *dead band*. Fault 1 calls for more of the A feed, which
# shows the difference.

# %% caption="Fault 1 with a healthy, a sticking and a stuck A feed valve. The data record the command to a valve, and not its position. A cross marks a shutdown." alt="With a healthy valve the A feed rises smoothly. With a sticking one it rises in steps. With a stuck one it stays flat, while the command climbs to 100% and the plant shuts down."
valves = tepbook.simulate("1, 1+xmv_3:sticking=15, 1+xmv_3:stuck", **short)
states = dict(enumerate(["healthy", "sticking", "stuck"]))
plots.traces(valves, ["xmeas_1", "xmv_3"], names=states)

# %% [markdown]
# The stuck valve's command *winds up*: the controller sees no effect, and so keeps asking for more.
# That gap between a command and its flow is how such a fault is found. The cell above gave the
# faults as text, in the notation that the command `tepbook simulate` takes.
#
# ## Take the controls
#
# A `SteppedPlant` advances one sample at a time, and between two steps you may move any valve or
# set-point. It also adds up Downs and Vogel's *operating cost*: the steam, the compressor's work,
# and the material that is lost in the purge and the product. Below, five plants run side by side,
# each at another reactor pressure.

# %%
pressures = [2650, 2700, 2750, 2800, 2850]
plants = tepbook.SteppedPlant(control="ricker", n_runs=5, hours=100, seed=seed)
costs = []
while not plants.done:
    now = plants.step({"reactor_pressure": pressures})
    costs.append(now.cost)
hourly = sum(costs[-1000:]) / 50  # the last 50 hours, when the plants have settled
table(
    pd.DataFrame({"pressure (kPa)": pressures, "cost ($/h)": hourly}),
    **{"cost ($/h)": ".1f"},
)

# %% tags=["remove-input"]
expect(hourly[0] > hourly[-1], "a higher pressure is cheaper")

# %% [markdown]
# A higher pressure is cheaper, because less gas has to be purged. That is why Ricker's modes run at
# 2,800 kPa, as close to the shutdown at 3,000 kPa as he thought safe. The same plant is available
# as a Gymnasium environment, for reinforcement learning.

# %% [markdown]
# (classic-files)=
# ## The classic files
#
# Russell, Chiang and Braatz published 44 runs under the classic controller, sampled every three
# minutes: for normal operation and for each fault, a *training* file of 25 hours (a faulty one keeps
# the 24 hours after its onset) and a *test* file of 48 hours with the onset at 8 hours.
#
# `tepbook.load_classic` downloads nothing. It simulates the files again, from their seeds, with the
# original random generator. The check below runs whenever this page is built: it compares a checksum of
# each regenerated file with that of the published one.

# %%
check = compare_with_published()
table(
    check[~check["identical"]],
    largest_shift_of_mean=".3f",
    largest_change_of_sd=".1%",
)

# %% tags=["remove-input"]
record(identical=check["identical"].sum(), files=len(check))
expect(
    set(check.index[~check["identical"]]) == {"d14.dat", "d14_te.dat"},
    "only fault 14 differs",
)

# %% [markdown]
# Of the {glue:text}`files` files, {glue:text}`identical` are identical in every printed digit. The
# table lists the rest, with the largest difference in any variable's mean (in standard deviations) and
# spread. Fault 14 makes the reactor's cooling loop chaotic, so two correct programs that round
# differently part ways within an hour and agree only statistically from then on.
#
# ## What trips people up
#
# ### Frozen rows
#
# The original program does not stop at a shutdown. It freezes the plant and goes on writing rows.

# %% caption="The classic test files of faults 6 and 18. After the shutdown, marked by a cross, the sensors are constant while the analysers stay noisy." alt="Reactor pressure climbs to 3,000 kPa and then stays exactly flat. A composition below it stays noisy."
classic_test = tepbook.load_classic("test")
plots.traces(classic_test.select(faults=[6, 18]), ["xmeas_7", "xmeas_30"])

# %%
classic_train = tepbook.load_classic("train")
frozen = pd.DataFrame({"train": classic_train.frozen, "test": classic_test.frozen})
frozen = (
    frozen.groupby("run").mean().query("test > 0").rename_axis("frozen rows of fault")
)
table(frozen, train=".0%", test=".0%")

# %% [markdown]
# A classifier learns those constant rows at once, and is then credited with diagnosing a plant that
# has stopped. `load_classic` keeps them, as published, and marks them in `runs.frozen`;
# `evaluate(..., skip_frozen=True)` leaves them out. `simulate` ends a run at its shutdown unless you
# ask for `after_shutdown="freeze"`.
#
# ### Shared seeds
#
# Three pairs of the classic files were made from the same seed.

# %%
facts = pd.concat([classic_train.facts, classic_test.facts])
pairs = (
    facts[facts.duplicated("seed", keep=False)]
    .groupby("seed")["file"]
    .agg(" and ".join)
)
table(pairs.to_frame("files"))

# %% tags=["remove-input"]
twins = classic_test.X.loc[4].eq(classic_test.X.loc[5]).all(axis=1)
record(twin_rows=twins.sum())

# %% [markdown]
# The test files of faults 4 and 5 therefore start with the same {glue:text}`twin_rows` rows, and for
# faults 6 and 19 the test file repeats the training file's sensor noise. In your own simulations each
# run has its own stream of random numbers. Calling `simulate` twice with the *same* seed gives the same
# runs twice, so give training and test data different seeds.
#
# ### Two faults numbered 21

# %%
for control in ("classic", "ricker"):
    print(f"{control:8}", plant.fault_name(21, control))

# %% [markdown]
# They have nothing in common but the number. The classic one also holds `xmv_4` *exactly* constant,
# which a method can spot without knowing anything about the process.
#
# ### Constant columns
#
# Ricker's controller leaves some valves alone. Their standard deviation is zero, and z-scoring them by
# hand fills the data with NaN.

# %%
constant = {}
for number in range(1, 7):
    values = tepbook.simulate(control="ricker", mode=number, hours=hours, seed=seed).X
    constant[number] = ", ".join(values.columns[values.nunique() == 1])
table(
    pd.Series(constant).rename_axis("mode").to_frame("constant in normal operation")
)

# %% [markdown]
# ### Fault 16 can leave no trace
#
# Fault 16 disturbs the heat that the stripper gets from its steam. In mode 1 the steam valve is shut.
# Give a faulty run the same noise as a normal one, and see how far apart they ever get:

# %%
gap = {}
for number in (1, 3):
    pair = tepbook.simulate(
        [0, 16], shared_noise=True, **under_ricker | {"mode": number}
    )
    gap[number] = (pair.X.loc[1] - pair.X.loc[0]).abs().max(axis=None)
    print(
        f"mode {number}: the largest difference in any variable is {gap[number]:.3g}"
    )

# %% tags=["remove-input"]
expect(gap[1] == 0 < gap[3], "fault 16 changes nothing in mode 1")

# %% [markdown]
# In mode 1 the two runs are the same to the last bit. A method that diagnoses fault 16 there better
# than by guessing has learnt something other than the fault, such as the noise of a run that it saw in
# training.
#
# ## Exercises
#
# ```{exercise} How long do you have?
# :label: plant-deadline
#
# When the A feed is lost (fault 6), how long is it until the plant shuts down under each controller,
# and what trips it?
# ```
#
# ```{solution-start} plant-deadline
# :class: dropdown
# ```

# %%
lost_feed = pd.concat(
    tepbook.simulate(
        6, control=control, n_runs=n_runs, hours=12, onset=1, seed=seed
    ).facts
    for control in ("classic", "ricker")
)
lost_feed["hours_left"] = lost_feed["shutdown"] - lost_feed["onset"]
table(
    lost_feed.groupby(["control", "shutdown_cause"])[["hours_left"]].agg(list),
    hours_left=".2f",
)

# %% [markdown]
# Without A the other gases stop reacting. The classic controller lets them pile up until the pressure
# trips. Ricker's goes on drawing product that is no longer being made, and the stripper runs dry.
#
# ```{solution-end}
# ```
#
# ```{exercise} A fault that hides
# :label: plant-hiding
#
# Fault 5 warms the condenser's cooling water for good. Under the classic controller, which variables
# still show it 30 hours later?
# ```
#
# ```{solution-start} plant-hiding
# :class: dropdown
# ```

# %%
warm_water = tepbook.simulate(5, n_runs=n_runs, hours=40, onset=1, seed=seed)
late = departures(warm_water.rows(warm_water.time > 31), normal).loc[5].nlargest(4)
table(variables.loc[late.index, ["name"]].assign(departure=late), departure=".1f")

# %% tags=["remove-input"]
expect(
    late.index[0] == "xmv_11" and late.iloc[1] < 1.5,
    "only the condenser's valve still shows it",
)

# %% [markdown] assumes="n_runs hours"
# Only the condenser's water valve still shows it. A monitor that watches the measurements and not the
# commands will announce that the fault has gone.

# %% [markdown]
# ```{solution-end}
# ```
#
# ```{exercise} The easy way out
# :label: plant-extras
#
# Fault 3 is nearly invisible in the usual variables. How far does it depart from normal with the 32
# extra measurements?
# ```
#
# ```{solution-start} plant-extras
# :class: dropdown
# ```

# %%
extended = tepbook.simulate(
    [0, 3], n_runs=n_runs, extra_measurements=True, **under_ricker
)
visible = departures(extended, extended.select(faults=[0])).loc[3].nlargest(3)
table(
    plant.variable_table().loc[visible.index, ["name"]].assign(departure=visible),
    departure=".1f",
)

# %% [markdown]
# One of the extras is a thermometer on the very feed that the fault warms. The hardest fault has
# become a matter of reading one number.
#
# ```{solution-end}
# ```
#
# ## Sources
#
# - J. J. Downs and E. F. Vogel (1993): the plant and faults 1 to 20.
# - P. R. Lyman and C. Georgakis (1995): the classic control scheme.
# - N. L. Ricker (1995, 1996): the operating modes and his controller.
# - E. L. Russell, L. H. Chiang and R. D. Braatz (2000), *Chemometrics and Intelligent Laboratory
#   Systems* 51, 81–93: the classic files.
# - A. Bathelt, N. L. Ricker and M. Jelali (2015): the revised plant.
