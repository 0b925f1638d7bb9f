const e=require("./rolldown-runtime-CgGbjjdY.js"),t=require("./lib-Ca-pSM25.js"),n=require("./lib-DsWsvayX.js"),r=require("./lib-CbNt0HEM.js"),i=require("./engine-B5osdWbh.js");
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*/
var a=/* @__PURE__ */ e.t(((e,r)=>{var i=t.k(),a=n.t();r.exports=function(e,t,n){return i(t)||i(n)||i(e)||t<0||n<=0||e<0||e>1?NaN:t===0?0:1/n*a(e,t)}})),
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*/
o=/* @__PURE__ */ e.t(((e,i)=>{var a=t.t(),o=n.t(),s=r.t().factory,c=t.k();i.exports=function(e,t){return c(e)||c(t)||e<0||t<=0?a(NaN):e===0?s(0):function(n){return c(n)||n<0||n>1?NaN:1/t*o(n,e)}}})),
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*/
s=/* @__PURE__ */ e.t(((e,n)=>{var r=t.h(),i=a();r(i,`factory`,o()),n.exports=i})),
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*/
c=/* @__PURE__ */ e.t(((e,t)=>{var n=s();t.exports=function(e,t){return n(e,t/2,.5)}})),
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*/
l=/* @__PURE__ */ e.t(((e,t)=>{var n=s().factory;t.exports=function(e){return n(e/2,.5)}})),
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*/
u=/* @__PURE__ */ e.t(((e,n)=>{var r=t.h(),i=c();r(i,`factory`,l()),n.exports=i})),d=/* @__PURE__ */ e.r(u());exports.driftVariance=function(e){let t=e[0]?.length??0,n=Array.from({length:t},(t,n)=>i.wr(e,e=>e[n].good/e[n].trials)/e.length),r=i.wr(n,e=>e)/t,a=i.wr(n,e=>(e-r)**2)/(t-1),o=i.wr(e,e=>{let[n,r]=[i.wr(e,e=>e.good),i.wr(e,e=>e.trials)];return n*(r-n)/(r*(r-1)*(r/t))})/e.length**2;return(t-1)*a>o*(0,d.default)(.95,t-1)?(a-o)*(1+1/t):0};