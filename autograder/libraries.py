"""Well-known libraries: the package that pip installs, by the name that is imported."""

_NAMED_ALIKE = (
    "altair autograd bokeh cvxpy dask einops flax h5py imageio ipympl ipywidgets jax joblib keras lightgbm networkx "
    "numba numdifftools numexpr openpyxl optax pandas plotly polars pyarrow scipy seaborn statsmodels symengine "
    "tabulate tensorflow torch torchvision tqdm xarray xgboost"
)
PACKAGES = {name: name for name in _NAMED_ALIKE.split()} | {
    "cv2": "opencv-python",
    "nose": "pynose",  # nose itself no longer runs on today's Python
    "PIL": "pillow",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
}
