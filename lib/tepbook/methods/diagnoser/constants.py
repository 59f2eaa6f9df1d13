"""Every number that was set by hand in the diagnoser, with its reason.

None is in a tag's own units. Lengths of time are in rows, and sizes are in standard deviations or
in shares. Numba's cache does not notice an edit to this file, so delete ``__pycache__`` after one.
"""

# The history

FOLDS = 3  # the fewest that leave most of the data to learn from
FEWEST_ROWS = 20  # of normal operation: a spread from fewer means little
RECOVERY_ROWS = 40  # after a fault the label is normal again before the plant is
FARTHEST = 1e6  # standard deviations: keeps the squares of absurd readings finite
DRIFT_SWINGS = 5  # with no faults taught, a level that is seen less often is read as changes
SMOOTH = 0.35  # unless it moves in a few jumps, as modes do: its median jump over the mean one
FLOOR = 1e-3  # of a tag's step variance is added as noise, so nothing hangs on a duplicate
WIDEST_WINDOW = 400  # values in a row and its past; more tags get fewer lags, to bound the time
BURST_PAUSE = 20  # quiet rows, after which a false alarm counts as another one
UNLIKE_THE_REST = 5  # times the rate asked: a part that alarms so often gets a caveat
FEWEST_EXPECTED_ALARMS = 20  # a rate that rests on fewer gets a caveat

# Choosing between the two models

FEWEST_SWINGS = 3  # a level that the history shows less often than this is a trend
ADVANTAGE = 0.05  # by which the switching model must win on blocks, which repeat a fault's size
MANY_EPISODES = 5  # of each fault in one series: its blocks then hold whole ones, as runs do
# Over the runs of a class, what the switching model gains from those that were held out. With four
# runs of our simulator it gains 6 to 9 points, and the forest none.
LEARNS_ON = 0.4
# With fewer rows of a typical fault, a wide switching model is not tried. On simulated plants of
# 250 to 1,000 tags it did not win by ADVANTAGE with one row for each tag or less.
FAULT_ROWS_PER_TAG = 0.6
NO_ROOM = 0.92  # on held-out runs; above it no other model could gain enough to be worth its time

# The sensors

USUAL_HOLD = 0.999  # a value is doubted once it has been held longer than this share of holds
LEAST_PATIENCE = 4  # rows, once a run has shown that a tag's values repeat by chance
FROZEN_HOLDS = 4  # times as long, it is reported as frozen: chance is then ruled out
FEWEST_VALUES = 20  # a tag with fewer distinct ones may well repeat itself for long
SELDOM = 0.1  # tags that repeat less often than this show when the whole plant stands still
ROUNDING_THAT_MATTERS = 0.1  # of the variance that the other readings leave in a tag
ROUND_VALUES = 6  # in a row; each digit that is zero by chance makes them ten times rarer
ROUNDING_VARIANCE = 1 / 6  # of a step squared: twice the usual, since the errors persist
# A constant tag that has moved holds the alarm for a shift, or for the longest window, and no more.
SHELVED_SECONDS, SHELVED_ROWS = 8 * 3600, 48
WORTH_NAMING = 0.1  # of the strongest tag's part; below that a tag is most often there by chance

# The residual model: modes and signals

MODE_COUNTS = (1, 2, 4, 8, 16)  # held-out rows choose among these
MODE_INDEPENDENCE = (1e-4, 1e-3, 0.01, 0.1, 0.5, 1)  # and by which of these links are weakened
ROWS_PER_MODE = 200  # on average, or three for each tag; a covariance needs that many
FEWEST_IN_MODE = 30  # rows; a smaller cluster is an accident
WORTH_MORE_MODES = 0.02  # in held-out log-likelihood per row and tag
MODE_TAIL = 10  # degrees of freedom of that likelihood, so that upsets do not choose
MODE_REACH = 5.0  # a tag that is further from a mode counts no more, or a fault would pick one
MODE_LAGS = 2  # enough for a trend and for a swing
ELSEWHERE = 6.0  # standard deviations, from which two levels are different operating points
ELSEWHERE_SHARE = 0.1  # of the tags must differ so, since one alone may just wander
OWN_LEVEL = 3.0  # a tag that is usually this far from its likest run has a level of its own
BASELINE_MEMORY = 500  # rows; long beside the onset of a fault, and short beside a season
BASELINE_OPENING, BASELINE_REACH = 12, 3.0  # later rows pull no harder, so it ignores a fault
SUDDEN = 4.0  # a larger change does not count towards how restless a run is
WINDOWS = (3, 12, 48)  # rows; each halves the noise of the last, and no alarm lingers longer
DROPS = (4.0, 2.5)  # a window that is this much calmer than the next shows that a fault has ended
KNEE = 3.0  # beyond it a signal counts by its square root, so that one wild reading cannot decide
LEAST_UNITS = (1e-3, 0.05, 0.05, 0.05, 0.2, 0.2, 0.5)  # by signal, for tags that are nearly exact

# The residual model: limits and names

BLOCKS = 24  # of the history, which show how a symptom wanders and how its spread varies
WANDER_TAIL = 1e-3  # Student's t at this tail widens the spread of a symptom that wanders
MOST_WIDENING = 3.0  # of one whose spread varies, so that a single upset cannot blind it
GAUSSIAN_MARGIN = 1.35  # on the limit for Gaussian symptoms, since their spreads are estimates
HELD_OUT_MARGIN = 1.15  # on the held-out limit, since the future differs more than the past did
SHARE_FOR_LIMITS, SHARE_FOR_FOREST = 0.3, 0.4  # of the rate asked; alarms come in bursts
SHARE_WITHOUT_FOREST = 0.5  # for the limits, where no fault is taught
STANDS_OUT, FAMILIAR = 2.5, 0.05  # a fault shows a symptom if it is this large this often
BESIDE_THE_LARGEST = 0.35  # and has this share of its largest one; less is an echo of that
# Beyond the limits a name needs this share of the votes, or what all but a few of its own rows got.
ENOUGH_VOTES, FEW = 0.4, 0.05
TREES, LEAF, FEATURE_SHARE = 48, 3, 0.1  # more trees cost time in every row and gain little
FOREST_ROWS = 5000, 500  # at least, and for each class; neighbouring rows add nothing new
NORMAL_WEIGHT = 0.4  # of the forest's rows, however many faults there are
SHAKEN = 0.5  # of them get a random offset, so that the trees cannot just recognise the run
LOST = 0.1  # of the tags in those rows are blanked, so that no name hangs on one sensor
LEAST_ODDS = 0.7  # a fault's votes against normal's, below which it never raises an alarm
POWERS = (1, 1.5, 2, 3, 4, 6)  # held-out rows choose which turns the votes into probabilities
GIVEN_UP = 0.1  # of a fault's alarms lie below the odds towards which its limit is raised
SELDOM_CAUGHT = 0.02  # of its held-out rows; such a fault is not told from normal

# The switching model: learning

MOST_LAGS = 4  # held-out rows choose up to these
INDEPENDENCE = (0, 1e-3, 0.01, 0.03, 0.1, 0.3, 0.6, 1)  # and by which of these links are weakened
PRICE_OF_LAG = 1e-4  # the log-likelihood per row and tag that a lag must earn
PRIOR_ROWS_PER_TAG = 0.3  # imagined rows of the normal model, which make any class well posed
STILL = 1e-3  # of its usual variance, below which a tag stands still in a class
OUTSTANDING = 3.5  # standard errors, from which a single coefficient's change is believed
SCARCE_ROWS = 1000  # in a class; with fewer, the jumps of held values would pass for symptoms
HELD = 0.3  # a tag that repeats so often holds its readings, as an analyser does
SLIPS, SLIP_ROWS = (0, 0, 0, 1, 0, 0, 0, -1), 25  # it is learnt a row early or late in turns
MOST_REGIMES, LEAST_GAP = 3, 0.5  # for a fault, if their mean log surprise differs that much
REGIME_ROWS = 8  # for each value in a window; a smaller regime is fitted too poorly to help
STRETCHES, LONGEST_STRETCH = 12, 150  # in which a fault's evidence is compared with normal's
OFTEN = 0.3  # of a fault's stretches must lie above 95% of the normal ones
CLEARLY = 5.0  # standard errors: many, because the stretches of one run wander together

# The switching model: filtering and calibration

TAIL = 6.0  # standard deviations of the squared distance, from which it counts by its logarithm
HOPELESS = 5.0  # times that squared distance: faults that fit so badly are all alike
DECISIVE = 4.0  # no single row counts for more than this log-likelihood ratio
ONSET, RECOVERY, CHANGE = 1e-4, 1e-4, 1e-10  # per row: into a fault, out of it, and to another
ONSET_RANGE = 1e-6, 5e-4  # within which calibration moves each fault's onset
BURST = 400  # rows over which a fault is handicapped, if its onset rate is at the lowest
# The chain's weight and its bonus for normal, from most to least trust in the models.
SETTINGS = (1.0, 0.0), (0.5, 0.0), (0.5, 1.0), (0.15, 0.0), (0.15, 5.0)
WORTH_A_CHANGE = 0.003  # in the held-out diagnosis rate, to take a later setting
SHARE_FOR_FAULTS, SHARE_FOR_UNKNOWN = 0.5, 0.1  # of the rate asked; alarms come in bursts
MEMORIES = (15.0, 200.0)  # in rows, of the quick and the slow symptoms of an unknown fault
CLIP = 4.0  # one wild reading cannot dominate such an average, nor linger in it
LEAST_KEPT = 0.3  # of an innovation's variance must be observed for it to be a symptom
DOUBTED = 0.01  # the share of a taught fault's rows that may be called unknown
# In a symptom's spreads. Above the highest, erratic tags are widened and not the limit for all.
LEAST_LIMIT, HIGHEST_FAULT_LIMIT, HIGHEST_NORMAL_LIMIT = 4.0, 8.0, 15.0
EVIDENCE_MEMORY = 10.0  # rows over which the leading tags are credited
