// Prints the public members of the packages named as arguments: all that their type declarations
// export, and all that those lead to. A field belongs to a type of plain data, such as options.
import ts from 'typescript'

// These are generated from the API's specs or the gateway's catalogue. Each counts as one field.
const TAKEN_WHOLE = ['paths', 'components', 'McpServer']

const packages = process.argv.slice(2)
const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] }
const entries = packages.map(entryOf)
const program = ts.createProgram(entries, options)
const checker = program.getTypeChecker()
const files = entries.map((entry) => program.getSourceFile(entry))
const implementers = new Map(files.flatMap((file) => file.statements.flatMap(implemented)))
const members = new Map()
const visited = new Set()

function entryOf(name) {
  const { resolvedModule } = ts.resolveModuleName(name, import.meta.filename, options, ts.sys)
  return resolvedModule.resolvedFileName
}

function implemented(node) {
  const clause = node.heritageClauses?.find(
    ({ token }) => token === ts.SyntaxKind.ImplementsKeyword,
  )
  return clause?.types.map((type) => [type.expression.getText(), nameOf(node)]) ?? []
}

// The bundler tells two declarations of one name apart by a suffix.
function nameOf(node) {
  return node.name.text.replace(/\$\d+$/, '')
}

const has = (node, flags) => (ts.getCombinedModifierFlags(node) & flags) !== 0
const packageOf = (node) => packages[files.indexOf(node.getSourceFile())]
const isDeprecated = (node) => ts.getJSDocDeprecatedTag(node) !== undefined
const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isEnumMember(node)
const isValue = (node) =>
  ts.isClassDeclaration(node) || ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node)

function declarationsOf(symbol) {
  const target = symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
  return target?.declarations ?? []
}

// A member is deprecated only if every overload of it, and every way to it, is.
function record(place, isField) {
  const key = `${place.package} ${place.name}`
  const deprecated = place.deprecated && (members.get(key)?.deprecated ?? true)
  members.set(key, { ...place, deprecated, isField })
}

function placeOf(node, from) {
  const deprecated = from.deprecated || isDeprecated(node)
  return { package: packageOf(node) ?? from.package, name: nameOf(node), deprecated }
}

function visitDeclaration(node, place) {
  const visit = `${place.package} ${node.pos} ${place.deprecated}`
  if (visited.has(visit)) return
  visited.add(visit)
  if (TAKEN_WHOLE.includes(node.name.text)) record(place, true)
  else visitChildren(node, place)
}

function visitMember(node, owner) {
  if (has(node, ts.ModifierFlags.NonPublicAccessibilityModifier)) return
  if (ts.isPrivateIdentifier(node.name) || ts.isComputedPropertyName(node.name)) return
  // An interface's method is the same member as that of the class that implements it.
  const isMethod = ts.isMethodSignature(node)
  const ownerName = (isMethod && implementers.get(owner.name)) || owner.name
  const prefix = has(node, ts.ModifierFlags.Static) ? 'static ' : ''
  const place = { ...placeOf(node, owner), name: `${prefix}${ownerName}.${nameOf(node)}` }
  record(place, !isMethod && !ts.isClassElement(node))
  visitChildren(node, place)
}

function followReference(node, owner) {
  const isBase = ts.isExpressionWithTypeArguments(node)
  const name = isBase ? node.expression : (node.typeName ?? node.exprName)
  for (const target of declarationsOf(name && checker.getSymbolAtLocation(name))) {
    if (packageOf(target)) visitDeclaration(target, placeOf(target, owner))
  }
}

// As in `components['schemas']['Volume']`, whose fields become the owner's.
function borrowFields(node, owner) {
  for (const field of checker.getTypeFromTypeNode(node).getProperties().flatMap(declarationsOf)) {
    if (packageOf(field)) visitMember(field, owner)
  }
}

function visitChildren(parent, owner) {
  ts.forEachChild(parent, (node) => {
    // The class stands for its constructor, whose parameters lead into the transport.
    if (ts.isConstructorDeclaration(node)) return
    if (node.name && isMember(node)) return visitMember(node, owner)
    if (ts.isIndexedAccessTypeNode(node)) return borrowFields(node, owner)
    followReference(node, owner)
    visitChildren(node, owner)
  })
}

const exported = new Set()
for (const file of files) {
  const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(file))
  // What several packages export belongs to the first.
  for (const node of exports.flatMap(declarationsOf).filter((each) => !exported.has(each))) {
    exported.add(node)
    const place = placeOf(node, { package: packageOf(file), deprecated: false })
    if (isValue(node)) record(place, false)
    visitDeclaration(node, place)
  }
}
console.log(JSON.stringify([...members.values()]))
