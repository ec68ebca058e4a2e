"""torch-mlir's lowering to TOSA, which IREE takes on to linalg."""

from padconform.lower.route import Route

ROUTE = Route(
    id="tosa",
    name="torch-mlir's TOSA",
    onnx_name="ONNX through torch-mlir's TOSA",
    dialect="TOSA",
    conversion="torch-backend-to-tosa-backend-pipeline",
    output_type="tosa",
    # Not tosa-to-linalg-pipeline, which also holds the IR to a profile that has no dynamic size.
    to_linalg="func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith),cse",
    # The two projects have different revisions of MLIR, which print TOSA's ops differently.
    generic_form=True,
)
