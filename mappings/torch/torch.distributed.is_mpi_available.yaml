api: torch.distributed.is_mpi_available
description:
  zh: 是否带有 MPI。
  en: Whether MPI is included.
signature: ()
recipe: paddle.base.core.is_compiled_with_mpi()
