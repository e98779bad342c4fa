package dev.redlint.fact.spring;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceModule;
import dev.redlint.project.source.Span;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.eval.TransactionBounds;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the manager behind a cache operation, as Spring would pick it. */
public final class CacheManagers {
    private static final String CACHING = "EnableCaching";
    private static final String TRANSACTIONS = "EnableTransactionManagement";
    private static final Map<String, Long> ORDERS =
            Map.of("HIGHEST_PRECEDENCE", (long) Integer.MIN_VALUE, "LOWEST_PRECEDENCE", (long) Integer.MAX_VALUE);

    private record Request(SourceModule module, String bean) {}

    private final Facts facts;
    private final Index index;
    private final Set<SourceModule> modules = new HashSet<>();
    private final List<TypeDecl> enabling;
    private final Map<Request, Optional<CacheManager>> managers = new HashMap<>();

    public CacheManagers(Facts facts) {
        this.facts = facts;
        this.index = facts.evaluator().resolver().index();
        this.enabling = annotated(CACHING);
    }

    /** Whether the project turns Spring's caching on, and may keep caches in Redis. */
    public boolean mayUseRedis() {
        return !enabling.isEmpty()
                && (!definitions("CacheManager", module -> true).stream()
                                .allMatch(bean -> store(bean) == CacheStores.Store.OTHER)
                        || enabling.stream().anyMatch(type -> of(moduleOf(type), "") != null));
    }

    /** Null where the caches are not known to live in Redis. */
    @Nullable
    public CacheManager of(SourceModule module, String bean) {
        return managers.computeIfAbsent(new Request(module, bean), request -> Optional.ofNullable(find(request)))
                .orElse(null);
    }

    /**
     * Whether a method's cache annotations act inside its own transaction. The advice of the lower order is the outer.
     * Of two of one order it is the first that is enabled, which is certain only where one class enables both.
     */
    public boolean actsInsideTransactions(SourceModule module) {
        Predicate<SourceModule> application = application(module);
        List<TypeDecl> caching = enabling.stream()
                .filter(type -> application.test(moduleOf(type)))
                .toList();
        List<TypeDecl> transactions = annotated(TRANSACTIONS).stream()
                .filter(type -> application.test(moduleOf(type)))
                .toList();
        Long cacheOrder = order(caching, CACHING);
        Long transactionOrder = order(transactions, TRANSACTIONS);
        if (cacheOrder == null || transactionOrder == null || !cacheOrder.equals(transactionOrder)) {
            return cacheOrder != null && transactionOrder != null && transactionOrder < cacheOrder;
        }
        return caching.stream().allMatch(type -> {
            List<String> names =
                    type.header().annotations().stream().map(Annotation::name).toList();
            return names.subList(0, names.indexOf(CACHING)).contains(TRANSACTIONS);
        });
    }

    /** Whether the annotations are woven into the classes, so that no proxy is needed. */
    public boolean areWoven() {
        return enabling.stream()
                .anyMatch(type -> TransactionBounds.names(
                        Objects.requireNonNull(type.header().annotation(CACHING)), Set.of("ASPECTJ")));
    }

    /** The order of the advice that these classes enable; null where it is not known. */
    private @Nullable Long order(List<TypeDecl> types, String name) {
        for (TypeDecl type : types) {
            MethodDecl place = new MethodDecl(type, type.header(), List.of(), TypeRef.INFERRED, null);
            for (Value order : outlines()
                    .values(place, Objects.requireNonNull(type.header().annotation(name)), "order")) {
                return order instanceof Symbol constant && ORDERS.containsKey(constant.name())
                        ? ORDERS.get(constant.name())
                        : Constant.number(facts.evaluator().force(order));
            }
        }
        return ORDERS.get("LOWEST_PRECEDENCE");
    }

    private List<TypeDecl> annotated(String annotation) {
        return index.units(index.mentioning(annotation)).stream()
                .flatMap(unit -> unit.types().stream())
                .filter(type -> type.header().annotation(annotation) != null)
                .toList();
    }

    private @Nullable CacheManager find(Request request) {
        Predicate<SourceModule> application = application(request.module);
        TypeDecl enabler = enabling.stream()
                .filter(type -> application.test(moduleOf(type)))
                .findFirst()
                .orElse(null);
        if (enabler == null) {
            return null;
        }
        CacheSettings settings = new CacheSettings(facts, request.module, application);
        List<MethodDecl> configurations = definitions("RedisCacheConfiguration", application);
        List<MethodDecl> beans = definitions("CacheManager", application);
        if (beans.isEmpty() && request.bean.isEmpty()) {
            return settings.bootChoosesRedis(!configurations.isEmpty())
                    ? automatic(settings, enabler, configurations)
                    : null;
        }
        beans.removeIf(bean -> !request.bean.isEmpty() && !isNamed(bean, request.bean));
        narrow(beans, bean -> bean.header().annotation("Override") != null);
        narrow(beans, bean -> bean.header().annotation("Primary") != null);
        narrow(beans, bean -> moduleOf(bean.owner()).equals(request.module));
        for (MethodDecl bean : beans) {
            CacheStores.Store store = store(bean);
            if (store != CacheStores.Store.OTHER
                    && (isConditional(bean) || beans.stream().allMatch(other -> store(other) == store))) {
                return defined(settings, bean, store, !configurations.isEmpty());
            }
        }
        return null;
    }

    private static void narrow(List<MethodDecl> beans, Predicate<MethodDecl> preferred) {
        if (beans.stream().anyMatch(preferred)) {
            beans.removeIf(preferred.negate());
        }
    }

    private static CacheManager automatic(CacheSettings settings, TypeDecl enabler, List<MethodDecl> configurations) {
        boolean own = !configurations.isEmpty();
        boolean customized = settings.replacesDefaults();
        Span span = Objects.requireNonNull(enabler.header().annotation(CACHING)).span();
        return new CacheManager(
                own
                        ? CacheManager.Origin.CONFIGURATION_BEAN
                        : customized ? CacheManager.Origin.CUSTOMIZER : CacheManager.Origin.PROPERTIES,
                own
                        ? locationOf(configurations.get(0))
                        : new Location(enabler.unit().file(), span, enabler.binaryName(), MethodDecl.CONSTRUCTOR),
                settings.longestTtl(!own && !customized),
                !settings.mayHaveTtlInCode() && (own || customized || !settings.mayHaveTtlProperty()),
                !settings.mayScan(),
                settings.isTransactionAware());
    }

    private CacheManager defined(
            CacheSettings settings, MethodDecl bean, CacheStores.Store store, boolean hasConfiguration) {
        List<Call> calls = outlines().calls(bean).stream().map(Point::call).toList();
        List<Value> given = calls.stream()
                .filter(call -> call.constructs()
                        && CacheStores.isTelling(call.receiver().type()))
                .flatMap(call -> call.arguments().stream())
                .toList();
        if (store == CacheStores.Store.OWN) {
            return new CacheManager(
                    CacheManager.Origin.OWN, locationOf(bean), null, false, false, settings.isTransactionAware());
        }
        if (store == CacheStores.Store.REDISSON) {
            boolean unconfigured = given.size() == 1
                    && calls.stream().noneMatch(call -> call.name().startsWith("setConfig"));
            return new CacheManager(
                    CacheManager.Origin.REDISSON,
                    locationOf(bean),
                    null,
                    unconfigured,
                    false,
                    settings.isTransactionAware());
        }
        boolean configuredByLibrary = !hasConfiguration
                && bean.parameters().stream()
                        .anyMatch(each -> each.type().simpleName().equals("RedisCacheConfiguration"));
        // Version 1 takes a template, and keeps a list of its keys unless they have a prefix.
        boolean listsKeys = given.stream()
                .anyMatch(each ->
                        Words.hasAny(facts.evaluator().typeOf(each).simpleName(), Set.of("template", "operations")));
        return new CacheManager(
                listsKeys ? CacheManager.Origin.VERSION_1 : CacheManager.Origin.MANAGER_BEAN,
                locationOf(bean),
                configuredByLibrary ? null : settings.longestTtl(false),
                !configuredByLibrary && !settings.mayHaveTtlInCode(),
                listsKeys ? settings.usesPrefix() : !settings.mayScan(),
                settings.isTransactionAware());
    }

    /** The methods that give Spring a bean whose type's name ends so. */
    private List<MethodDecl> definitions(String type, Predicate<SourceModule> application) {
        List<IndexedFile> files = new ArrayList<>(Index.mentioning("cache", index.mentioning("Bean")));
        files.addAll(index.extending("CachingConfigurer"));
        files.addAll(index.extending("CachingConfigurerSupport"));
        List<MethodDecl> beans = new ArrayList<>();
        for (Unit unit : index.units(files.stream()
                .distinct()
                .filter(file -> application.test(file.source().module()))
                .toList())) {
            for (MethodDecl method : unit.methods()) {
                if (method.returnType().simpleName().endsWith(type)
                        && (method.header().annotation("Bean") != null
                                || method.name().equals("cacheManager"))
                        && method.code() != null
                        && Stream.of("org.apache.shiro", "org.crazycake", "net.sf.ehcache", "javax.cache")
                                .noneMatch(other -> CacheStores.comesFrom(returnType(method), other))) {
                    beans.add(method);
                }
            }
        }
        return beans;
    }

    private CacheStores.Store store(MethodDecl bean) {
        Value result = outlines().result(bean);
        List<CacheStores.Store> stores = stores(List.of(new TypeName(returnType(bean))));
        stores = stores.isEmpty() ? stores(result.provenance()) : stores;
        stores = stores.isEmpty() ? stores(facts.evaluator().sources(result)) : stores;
        return stores.size() == 1 ? stores.get(0) : CacheStores.Store.OTHER;
    }

    private List<CacheStores.Store> stores(List<Value> values) {
        return values.stream()
                .filter(value -> value instanceof TypeName && CacheStores.isTelling(value.type()))
                .map(name -> CacheStores.of(facts.evaluator().resolver(), name.type()))
                .distinct()
                .toList();
    }

    private static Type returnType(MethodDecl method) {
        return Type.written(method.returnType(), method, Map.of());
    }

    private static boolean isNamed(MethodDecl bean, String name) {
        Annotation annotation = bean.header().annotation("Bean");
        return bean.name().equals(name)
                || (annotation != null
                        && (annotation.strings("value").contains(name)
                                || annotation.strings("name").contains(name)));
    }

    /** Whether the deployment chooses between it and others. */
    private static boolean isConditional(MethodDecl bean) {
        return Stream.of(bean.header(), bean.owner().header())
                .flatMap(header -> header.annotations().stream())
                .anyMatch(annotation -> Words.hasAny(annotation.name(), Set.of("conditional", "profile")));
    }

    private static Location locationOf(MethodDecl bean) {
        Annotation annotation = bean.header().annotation("Bean");
        Span span = annotation == null ? new Span(bean.line(), 1, bean.line(), 1) : annotation.span();
        return new Site(bean, span).location();
    }

    /** The modules that some application holds together with this one. */
    private Predicate<SourceModule> application(SourceModule module) {
        if (modules.isEmpty()) {
            facts.project().sources().forEach(file -> modules.add(file.module()));
        }
        Set<String> names = new HashSet<>();
        for (SourceModule each : modules) {
            if (each.equals(module) || each.dependencies().contains(module.name())) {
                names.add(each.name());
                names.addAll(each.dependencies());
            }
        }
        boolean unknown = modules.stream().allMatch(each -> each.dependencies().isEmpty())
                && enabling.stream().noneMatch(type -> moduleOf(type).equals(module));
        return other -> unknown || names.contains(other.name());
    }

    private static SourceModule moduleOf(TypeDecl type) {
        return type.unit().file().module();
    }

    private Outlines outlines() {
        return SharedOutlines.of(facts);
    }
}
