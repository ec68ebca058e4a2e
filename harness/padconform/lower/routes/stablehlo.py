"""torch-mlir's lowering to StableHLO, which IREE takes on to linalg."""

from padconform.lower.route import Route

ROUTE = Route(
    id="stablehlo",
    name="torch-mlir's StableHLO",
    onnx_name="ONNX through torch-mlir's StableHLO",
    dialect="StableHLO",
    conversion="torch-backend-to-stablehlo-backend-pipeline",
    output_type="stablehlo",
    # The first pass has nothing to convert. It is the wheel's only way to load the dialect.
    to_linalg="func.func(convert-torch-to-stablehlo,stablehlo-legalize-to-linalg),"
    "stablehlo-convert-to-signless,reconcile-unrealized-casts",
)
