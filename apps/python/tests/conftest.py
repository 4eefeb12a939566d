from hypothesis import HealthCheck, settings

# The same examples in every run. `pytest --hypothesis-profile thorough` tries many more.
settings.register_profile(
    "quick",
    max_examples=80,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=3000)
settings.load_profile("quick")
