format: 1
languages: [zh, en]
frameworks:
  torch: 2.16.0
  paddle: 3.3.1
  torchvision: 0.29.2
guides: [site/docs/porting.md, site/docs/operators.md, site/docs/checkpoints.md, site/docs/images.md, site/docs/routes.md]
left_out:
  - names: [torch.cudnn_*, torch.miopen_*, torch.mkldnn_*]
    reason:
      zh: 直接调用 cuDNN、MIOpen 或 oneDNN 的内部算子。Paddle 会自行选择后端，请查阅 `torch.nn` 或 `torch.nn.functional` 中做同一件事的接口，如 `conv2d`。
      en: Internal kernels that call cuDNN, MIOpen or oneDNN directly. Paddle picks its own backend, so look up the API in `torch.nn` or `torch.nn.functional` that does the job, such as `conv2d`.
  - names: [torch.native_*, torch.affine_grid_generator, torch.embedding_bag,
      torch.grid_sampler_2d, torch.grid_sampler_3d]
    reason:
      zh: 公开函数背后的内部算子。请查阅同名的公开函数，如 `torch.nn.functional` 中的 `layer_norm`、`affine_grid` 和 `grid_sample`，或 `torch.norm`。
      en: The internal kernels behind public functions. Look up the function of that name, such as `layer_norm`, `affine_grid` and `grid_sample` in `torch.nn.functional`, or `torch.norm`.
  - names: [torch.batch_norm_*]
    reason:
      zh: 同步批归一化的各个内部步骤。请查阅 `torch.nn.SyncBatchNorm`。
      en: The internal steps of synchronised batch normalisation. Look up `torch.nn.SyncBatchNorm`.
  - names: [torch.gru, torch.gru_cell, torch.lstm, torch.lstm_cell, torch.rnn_relu*,
      torch.rnn_tanh*]
    reason:
      zh: 循环层背后的内部算子，权重以参数的形式传入。请查阅 `torch.nn.RNN`、`torch.nn.LSTM`、`torch.nn.GRU` 及它们的单步形式。
      en: The internal kernels behind the recurrent layers, which take the weights as arguments. Look up `torch.nn.RNN`, `torch.nn.LSTM`, `torch.nn.GRU` and their cells.
  - names: [torch.fbgemm_*, torch.quantized_*, torch.choose_qparams_optimized,
      torch.empty_quantized, torch.fused_moving_avg_obs_fake_quant]
    reason:
      zh: 量化模型的内部算子，由 PyTorch 的量化工具插入。请迁移浮点模型，再用 `paddle.quantization` 重新量化。
      en: The internal kernels of quantised models, which PyTorch's tools insert. Port the floating-point model, and quantise it anew with `paddle.quantization`.
  - names: [torch.alias_copy, torch.as_strided_copy, torch.ccol_indices_copy,
      torch.col_indices_copy, torch.crow_indices_copy, torch.detach_copy, torch.diagonal_copy,
      torch.indices_copy, torch.permute_copy, torch.row_indices_copy, torch.select_copy,
      torch.slice_copy, torch.split_copy, torch.split_with_sizes_copy, torch.squeeze_copy,
      torch.t_copy, torch.transpose_copy, torch.unbind_copy, torch.unfold_copy,
      torch.unsqueeze_copy, torch.values_copy, torch.view_as_complex_copy,
      torch.view_as_real_copy, torch.view_copy, torch.slice_inverse, torch.Tensor.slice_inverse]
    reason:
      zh: 编译器消除视图时使用的内部算子。去掉名称中的 `_copy`，查阅对应的视图操作，再对结果调用 `clone()`；`slice_inverse` 则是切片的逆操作。
      en: Internal operators with which the compiler removes views. Look up the view without `_copy` in its name, and call `clone()` on the result. `slice_inverse` undoes a slice.
  - names: [torch.resize_as_sparse_, torch.Tensor.resize_as_sparse_]
    reason:
      zh: 稀疏算子调整输出大小时使用的内部算子。请查阅 `torch.Tensor.sparse_resize_`。
      en: The internal operator with which sparse kernels size their output. Look up `torch.Tensor.sparse_resize_`.
  - names: [torch.autocast_*crement_nesting, torch.*_autocast_ipu_*, torch.*_autocast_xla_*]
    reason:
      zh: 自动混合精度的内部状态：嵌套的层数，以及 IPU 和 XLA 设备的开关。请查阅 `torch.autocast`。
      en: 'The internal state of autocast: its depth of nesting, and its switches for IPU and XLA devices. Look up `torch.autocast`.'
  - names: [torch.AnyType, torch.AwaitType, torch.BoolType, torch.ClassType, torch.ComplexType,
      torch.ConcreteModuleType, torch.DeviceObjType, torch.DictType, torch.EnumType,
      torch.FloatType, torch.FutureType, torch.InferredType, torch.IntType, torch.InterfaceType,
      torch.ListType, torch.NoneType, torch.NumberType, torch.OptionalType, torch.PyObjectType,
      torch.RRefType, torch.StreamObjType, torch.StringType, torch.SymBoolType,
      torch.SymIntType, torch.TensorType, torch.TupleType, torch.UnionType, torch.Type,
      torch.unify_type_list]
    reason:
      zh: TorchScript 类型系统的内部类。`paddle.jit.to_static` 不需要声明类型；输入的形状和类型用 `paddle.static.InputSpec` 描述。
      en: The internal classes of TorchScript's type system. `paddle.jit.to_static` needs no declared types; describe the inputs with `paddle.static.InputSpec`.
  - names: [torch.Script*, torch.AggregationType, torch.AliasDb, torch.Argument,
      torch.ArgumentSpec, torch.Benchmark*, torch.Block, torch.BufferDict, torch.CallStack,
      torch.Capsule, torch.Code, torch.CompilationUnit, torch.CompleteArgumentSpec,
      torch.ConcreteModuleTypeBuilder, torch.DeepCopyMemoTable, torch.ErrorReport,
      torch.ExecutionPlan, torch.FileCheck, torch.FunctionSchema, torch.Future, torch.Gradient,
      torch.Graph, torch.GraphExecutorState, torch.IODescriptor, torch.JITException,
      torch.LiteScriptModule, torch.LockingLogger, torch.LoggerBase, torch.ModuleDict,
      torch.Node, torch.NoopLogger, torch.OperatorInfo, torch.ParameterDict, torch.StaticModule,
      torch.ThroughputBenchmark, torch.TracingState, torch.Use, torch.Value, torch.fork,
      torch.wait, torch.import_ir_module*, torch.merge_type_from_type_comment, torch.parse_*]
    reason:
      zh: TorchScript 编译器和解释器的内部接口。请迁移模型的 Python 源码，再用 `paddle.jit.to_static` 编译。模型中用的 `ModuleDict` 和 `ParameterDict` 位于 `torch.nn`。
      en: Internals of TorchScript's compiler and interpreter. Port the model's Python source, and compile it with `paddle.jit.to_static`. The `ModuleDict` and `ParameterDict` that models use are in `torch.nn`.
  - names: [torch.DeserializationStorageContext, torch.SerializationStorageContext,
      torch.PyTorchFileReader, torch.PyTorchFileWriter, torch.StorageBase]
    reason:
      zh: 读写权重文件时使用的内部类。请查阅 `torch.save` 和 `torch.load`。
      en: Internal classes for reading and writing checkpoints. Look up `torch.save` and `torch.load`.
  - names: [torch.DisableTorchFunction*, torch.DispatchKey*, torch.ExcludeDispatchKeyGuard]
    reason:
      zh: PyTorch 算子分发机制的内部开关。Paddle 没有这套机制，删除即可。
      en: Internal switches of PyTorch's operator dispatch. Paddle has no such mechanism, so delete them.
  - names: [torch.FatalError, torch.classproperty, torch.get_file_path, torch.init_num_threads,
      torch.prepare_multiprocessing_environment,
      torch.profiler_allow_cudagraph_cupti_lazy_reinit_cuda12,
      torch.nn.functional.assert_int_or_pair, torch.nn.functional.boolean_dispatch]
    reason:
      zh: PyTorch 自己启动和检查参数时使用的辅助工具，不做任何 Tensor 运算。
      en: Helpers that PyTorch itself uses to start up and to check arguments. They compute nothing on tensors.
